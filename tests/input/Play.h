#pragma once

#include <rostrum/platform/InputScript.h>

namespace rostrum::test {

/// What the steps of frame 0 make of a new Input.
inline Input Play(std::string_view script) {
    Input input;
    InputScript(script).Play(0, input);
    return input;
}

}  // namespace rostrum::test
