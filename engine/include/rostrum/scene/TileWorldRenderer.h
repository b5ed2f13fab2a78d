#pragma once

#include <rostrum/scene/Scene.h>
#include <rostrum/tilemap/TileWorld.h>

#include <memory>

namespace rostrum {

/// A world of tile maps in its object's space, animated by the scene's clock. Its maps are read as the scene's cameras
/// near them. It is scenery: it is never picked.
class TileWorldRenderer : public Component {
public:
    explicit TileWorldRenderer(std::shared_ptr<TileWorld> world, const WorldDrawOptions& options = {})
        : World(std::move(world)), Options(options) {}

    /// A world culls itself, and has to be drawn to learn that a camera is near.
    [[nodiscard]] Rect GetBounds() const override { return Rect{}.Grown(MM::Infinity); }
    [[nodiscard]] bool Contains(Vector2D /*point*/) const override { return false; }

    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override {
        if (!World) return;
        WorldDrawOptions now = Options;
        now.Maps.Seconds += GetScene().GetSeconds();
        const auto saved = canvas.Save();
        canvas.Transform(worldFromLocal);
        World->Draw(canvas, now);
    }

    std::shared_ptr<TileWorld> World;
    WorldDrawOptions Options;
};

}  // namespace rostrum
