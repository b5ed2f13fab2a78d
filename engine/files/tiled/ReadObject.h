#pragma once

#include <rostrum/math/Matrix3x3.h>
#include <rostrum/tilemap/MapObject.h>

#include "files/tiled/Sources.h"

namespace rostrum::tiled {

struct ObjectEntry {
    MapObject Object;
    /// If its tile comes from a template: the template's <tileset>, from whose firstgid that tile is counted.
    Element TilesetReference;
};

/// The <template> that an <object> uses, if any.
[[nodiscard]] Element OpenTemplate(const Element& instance, Sources& sources);

/// An <object>, completed from the template `file`. See GetWorldFromStored.
[[nodiscard]] ObjectEntry ReadObject(const Element& instance, const Element& file, const Matrix3x3& worldFromStored,
                                     const Sources& sources);

}  // namespace rostrum::tiled
