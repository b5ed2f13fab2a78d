#pragma once

#include <rostrum/sprites/SpriteSheet.h>

#include "files/sheets/SheetFile.h"

namespace rostrum::sheets {

/// The animations that a sheet lists. If it lists none, those of its frames whose names differ only in a last number.
[[nodiscard]] std::vector<SpriteTag> ReadTags(const SheetFile& file, std::span<const SpriteFrame> frames);

}  // namespace rostrum::sheets
