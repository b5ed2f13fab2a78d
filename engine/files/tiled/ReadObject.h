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

/// An <object>, completed from its template. See GetWorldFromStored.
[[nodiscard]] ObjectEntry ReadObject(const Element& instance, const Matrix3x3& worldFromStored, Sources& sources);

}  // namespace rostrum::tiled
