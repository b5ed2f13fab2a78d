// What a group passes on to the layers in it.
#pragma once

#include <rostrum/tilemap/MapLayer.h>

#include <span>

namespace rostrum {

/// How a layer is drawn, with what its groups pass on applied.
struct LayerStyle {
    bool Visible = true;
    double Opacity = 1;
    Color Tint = colors::White;
    Vector2D Offset = {};
    Vector2D Parallax = {1, 1};

    /// `travel` is from the map's parallax origin to the middle of the view.
    [[nodiscard]] Vector2D GetParallaxShift(Vector2D travel) const {
        return {(1 - Parallax.X) * travel.X, (1 - Parallax.Y) * travel.Y};
    }
};

/// The index of the group that holds a layer.
[[nodiscard]] std::optional<int> FindGroup(std::span<const MapLayer> layers, int index);

/// Sets `outStyles` to one entry for each layer.
void InheritStyles(std::span<const MapLayer> layers, std::vector<LayerStyle>& outStyles);

/// The offset of one layer and of its groups together.
[[nodiscard]] Vector2D SumOffsets(std::span<const MapLayer> layers, int index);

}  // namespace rostrum
