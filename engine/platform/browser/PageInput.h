#pragma once

#include <rostrum/input/Input.h>

#include "platform/browser/Page.h"

namespace rostrum {

/// Adds one of the page's events to `input`. False if it calls for no frame.
bool ApplyPageEvent(const page::Event& event, Input& input);

}  // namespace rostrum
