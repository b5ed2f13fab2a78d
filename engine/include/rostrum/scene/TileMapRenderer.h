#pragma once

#include <rostrum/scene/Scene.h>
#include <rostrum/tilemap/TileMap.h>

#include <memory>

namespace rostrum {

/// A tile map in its object's space, animated by the scene's clock. It is scenery: it is never picked.
/// To walk between a map's layers, share it between two objects and give each a range of them in its options.
class TileMapRenderer : public Component {
public:
    explicit TileMapRenderer(std::shared_ptr<const TileMap> map, const MapDrawOptions& options = {})
        : Map(std::move(map)), Options(options) {}

    /// A map culls itself, and it may grow or scroll without the scene's knowing.
    [[nodiscard]] Rect GetBounds() const override { return Rect{}.Grown(MM::Infinity); }
    [[nodiscard]] bool Contains(Vector2D /*point*/) const override { return false; }

    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override {
        if (!Map) return;
        MapDrawOptions now = Options;
        now.Seconds += GetScene().GetSeconds();
        const auto saved = canvas.Save();
        canvas.Transform(worldFromLocal);
        Map->Draw(canvas, now);
    }

    std::shared_ptr<const TileMap> Map;
    MapDrawOptions Options;
};

}  // namespace rostrum
