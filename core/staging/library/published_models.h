#pragma once

#include "core/staging/model/bundle.h"
#include "core/staging/published/published_network.h"

#include <memory>

namespace nightscore {

/// A file as its makers give it away. No other is read.
struct PublishedFile {
    const char* name;
    /// What of the model it holds.
    const char* part;
    std::int64_t bytes;
    const char* sha256;
};

/// A model of another maker that Nightscore can run.
struct PublishedModel {
    /// For `--model`, and in reports and exports.
    const char* name;
    const char* title;
    const char* makers;
    const char* licence;
    /// These two are translated.
    const char* description;
    const char* gain;
    const char* homePage;
    /// Of the folder that holds its files.
    const char* address;
    std::span<const PublishedFile> files;
    /// Adds one file's part to what is stored.
    void (*convert)(const QByteArray& file, const std::string& part, model::Bundle& into);
    /// Null where what is stored does not fit.
    std::shared_ptr<const PublishedNetwork> (*open)(const model::Bundle& stored);

    /// At the makers' or, unless it is empty, in the `mirror`, which is one folder with all files.
    QString addressOf(const PublishedFile& file, const QString& mirror = {}) const;
};

std::span<const PublishedModel> publishedModels();
/// Null for another name.
const PublishedModel* publishedModelNamed(const QString& name);
/// A published model's title, and any other name as it is.
QString titleOfMember(const QString& name);

} // namespace nightscore
