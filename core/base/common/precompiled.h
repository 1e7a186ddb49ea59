#pragma once

#include "core/base/common/clock.h"
#include "core/base/common/files.h"
#include "core/base/common/json.h"
#include "core/base/common/numbers.h"
#include "core/base/common/progress.h"
#include "core/base/common/result.h"
#include "core/base/common/table.h"
#include "core/base/common/time.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

#include <nlohmann/json.hpp>
#include <tl/expected.hpp>

#include <algorithm>
#include <cassert>
#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <random>
#include <set>
#include <span>
#include <thread>
