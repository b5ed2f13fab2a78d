#pragma once

#include "support/Support.h"

namespace rostrum::test {

/// Compares a picture, byte for byte, with the one of that name in tests/golden. If they differ, it saves the actual
/// picture and the difference in the working folder. With ROSTRUM_UPDATE_GOLDEN set, it replaces the golden one.
/// A PNG cannot hold premultiplied pixels exactly, so the file has the colours on the left and alpha on the right.
testing::AssertionResult MatchesGolden(const Image& image, const std::string& name);

}  // namespace rostrum::test
