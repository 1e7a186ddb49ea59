#pragma once

#include <QFile>

#include <memory>
#include <optional>
#include <vector>

#ifdef NIGHTSCORE_HAS_EDFLIB
#include <edflib.h>
#endif

namespace nightscore::test {

/// A file as EDFlib reads it, which refuses any that breaks the format's rules.
struct ByEdflib {
#ifdef NIGHTSCORE_HAS_EDFLIB
    static constexpr bool isAtHand = true;
#else
    static constexpr bool isAtHand = false;
#endif

    /// The first 600 of each signal.
    std::vector<std::vector<double>> samples;
    /// Each as its onset in seconds and its text.
    QStringList annotations;

    static std::optional<ByEdflib> read(const QString& path);
};

#ifdef NIGHTSCORE_HAS_EDFLIB
#define NEED_EDFLIB() static_cast<void>(0)

inline std::optional<ByEdflib> ByEdflib::read(const QString& path) {
    constexpr int count = 600;
    const auto header = std::make_unique<edf_hdr_struct>();
    if (edfopen_file_readonly(QFile::encodeName(path).constData(), header.get(),
                              EDFLIB_READ_ALL_ANNOTATIONS) != 0)
        return {};
    ByEdflib file;
    for (int index = 0; index < header->edfsignals; ++index)
        edfread_physical_samples(header->handle, index, count, file.samples.emplace_back(count).data());
    const auto annotation = std::make_unique<edf_annotation_struct>();
    for (int index = 0; edf_get_annotation(header->handle, index, annotation.get()) == 0; ++index)
        file.annotations += QString::number(double(annotation->onset) / EDFLIB_TIME_DIMENSION, 'g', 12) +
                            ' ' + annotation->annotation;
    edfclose_file(header->handle);
    return file;
}
#else
#define NEED_EDFLIB() QSKIP("This test needs EDFlib.")

inline std::optional<ByEdflib> ByEdflib::read(const QString& /*path*/) {
    return {};
}
#endif

} // namespace nightscore::test
