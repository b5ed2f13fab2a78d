#pragma once

#include <rostrum/sprites/SpriteSheet.h>

#include "files/sheets/SheetFile.h"

namespace rostrum::sheets {

/// The frames of a list in the order by which tags count them. That is the file's own, unless they are the members of
/// an object and their names differ only in a last number: a tool that sorts JSON puts "hero 10" before "hero 2".
[[nodiscard]] std::vector<const JsonValue*> OrderFrames(std::span<const JsonValue> frames);

/// The animations that a sheet lists. If it lists none, those of its frames whose names differ only in a last number.
[[nodiscard]] std::vector<SpriteTag> ReadTags(const SheetFile& file, std::span<const SpriteFrame> frames);

}  // namespace rostrum::sheets
