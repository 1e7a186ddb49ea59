#pragma once

// What nearly every file above this layer includes.

#include "core/base/common/precompiled.h"
#include "core/night/recording/recording.h"
#include "core/night/scoring/edit.h"
#include "core/night/scoring/scoring.h"
