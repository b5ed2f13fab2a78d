#pragma once

#include <rostrum/tilemap/Properties.h>

#include "files/tiled/Document.h"

namespace rostrum::tiled {

/// The custom properties of `owner`, over those of the template that it is made from, if any.
[[nodiscard]] Properties ReadProperties(const Element& owner, const Element& base = {});

/// Tiled 1.9 calls it "class", and on objects and tiles all other versions call it "type".
[[nodiscard]] std::string ReadClass(const Element& owner);

}  // namespace rostrum::tiled
