#pragma once

#include "run/Step.h"

namespace tfb {

/// For a recipe to end with, when its build names an environment. `wheel` is empty until it is in the
/// library.
inline Step installStep(const QString &program, const QString &wheel, const QString &environment)
{
    return {.id = "install",
            .title = Sentence("install-and-verify", "Install and verify"),
            .stage = "install",
            .place = Place::Host,
            .argv = {program, "install", wheel.isEmpty() ? "WHEEL" : wheel, environment},
            .usersEnvironment = true,
            .startsAfresh = true}; // a server that earlier steps left holds gigabytes, and has done its work
}

} // namespace tfb
