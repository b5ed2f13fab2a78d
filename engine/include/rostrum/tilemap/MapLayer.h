#pragma once

#include <rostrum/image/BlendMode.h>
#include <rostrum/image/Texture.h>
#include <rostrum/tilemap/MapObject.h>

#include <optional>

namespace rostrum {

enum class LayerKind : std::uint8_t { Tiles, Objects, Image, Group };

/// One layer of a map. Change its fields at any time; its cells are reached through the map.
struct MapLayer {
    std::string Name = {};
    LayerKind Kind = LayerKind::Tiles;
    std::string Class = {};
    int Id = 0;                     ///< Tiled's, not its index.
    std::optional<int> Group = {};  ///< The index of the group that holds it, which must come before it.

    // A group passes these five on: offsets add, a hidden group hides all, and the others multiply.
    bool Visible = true;
    double Opacity = 1;
    Color Tint = colors::White;
    Vector2D Offset = {};        ///< Objects have it in their positions already, and a change moves them too.
    Vector2D Parallax = {1, 1};  ///< How fast it scrolls: 1 with the world, 0 not at all.

    BlendMode Blend = BlendMode::Over;
    Properties Custom = {};

    // For a layer of objects.
    std::vector<MapObject> Objects = {};
    bool TopDown = true;                 ///< Draws them from the top of the map down, not in the order of the list.
    Color ShapeColor = {160, 160, 164};  ///< For shapes, when they are asked for.

    // For an image layer. The picture's top left corner lies at the offset.
    Texture Picture = {};
    bool RepeatX = false;
    bool RepeatY = false;
};

}  // namespace rostrum
