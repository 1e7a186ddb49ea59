#pragma once

#include <tl/expected.hpp>

#include <utility>

#define NIGHTSCORE_JOIN_TOKENS(a, b) a##b
#define NIGHTSCORE_JOIN(a, b) NIGHTSCORE_JOIN_TOKENS(a, b)

/// Returns from the calling function with the error of `expression`, if it has one.
#define RETURN_IF_ERROR(expression)                                                                          \
    NIGHTSCORE_RETURN_IF_ERROR(NIGHTSCORE_JOIN(outcome, __COUNTER__), expression)

// NOLINTBEGIN(bugprone-macro-parentheses): `outcome` and `target` are declared.
#define NIGHTSCORE_RETURN_IF_ERROR(outcome, expression)                                                      \
    do {                                                                                                     \
        if (auto&& outcome = (expression); !outcome)                                                         \
            return tl::make_unexpected(outcome.error());                                                     \
    } while (false)

/// Gives `target` the value of `expression`, or returns from the calling function with its error.
#define ASSIGN_OR_RETURN(target, expression)                                                                 \
    NIGHTSCORE_ASSIGN_OR_RETURN(NIGHTSCORE_JOIN(outcome, __COUNTER__), target, expression)

#define NIGHTSCORE_ASSIGN_OR_RETURN(outcome, target, expression)                                             \
    auto outcome = (expression);                                                                             \
    if (!outcome)                                                                                            \
        return tl::make_unexpected(outcome.error());                                                         \
    target = std::move(*outcome)
// NOLINTEND(bugprone-macro-parentheses)
