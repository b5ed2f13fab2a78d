#include "tilemap/LayerStyle.h"

namespace rostrum {

// The field is the user's to change, so only a group that comes before the layer counts.
std::optional<int> FindGroup(std::span<const MapLayer> layers, int index) {
    const std::optional<int> group = layers[index].Group;
    return group && *group >= 0 && *group < index ? group : std::nullopt;
}

void InheritStyles(std::span<const MapLayer> layers, std::vector<LayerStyle>& outStyles) {
    outStyles.clear();
    for (int index = 0; index < std::ssize(layers); ++index) {
        const MapLayer& layer = layers[index];
        const std::optional<int> groupIndex = FindGroup(layers, index);
        const LayerStyle group = groupIndex ? outStyles[*groupIndex] : LayerStyle{};
        outStyles.push_back({.Visible = group.Visible && layer.Visible,
                             .Opacity = group.Opacity * layer.Opacity,
                             .Tint = group.Tint * layer.Tint,
                             .Offset = group.Offset + layer.Offset,
                             .Parallax = {group.Parallax.X * layer.Parallax.X, group.Parallax.Y * layer.Parallax.Y}});
    }
}

Vector2D SumOffsets(std::span<const MapLayer> layers, int index) {
    Vector2D sum;
    for (std::optional<int> layer = index; layer; layer = FindGroup(layers, *layer)) sum += layers[*layer].Offset;
    return sum;
}

}  // namespace rostrum
