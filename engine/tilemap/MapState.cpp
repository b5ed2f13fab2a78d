#include "tilemap/MapState.h"

namespace rostrum {

MapLayer& MapState::GetSettledLayer(int index) {
    MapLayer& layer = Layers[index];
    if (layer.Kind != LayerKind::Objects) return layer;
    const Vector2D offset = SumOffsets(Layers, index);
    if (offset == ObjectOffsets[index] || !offset.IsFinite()) return layer;
    const Vector2D move = ObjectOffsets[index].IsFinite() ? offset - ObjectOffsets[index] : offset;
    for (MapObject& object : layer.Objects) object.Position += move;
    ObjectOffsets[index] = offset;
    return layer;
}

std::span<MapLayer> MapState::GetSettledLayers() {
    for (int index = 0; index < std::ssize(Layers); ++index) GetSettledLayer(index);
    return Layers;
}

}  // namespace rostrum
