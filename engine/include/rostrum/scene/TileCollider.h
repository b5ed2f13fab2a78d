#pragma once

#include <rostrum/scene/Movement.h>
#include <rostrum/tilemap/TileMap.h>

#include <memory>
#include <string>
#include <vector>

namespace rostrum {

class MapSolids;

/// Which part of a tile is solid.
enum class SolidPart : std::uint8_t {
    ShapesOrWhole,  ///< Its collision shapes, or all of it if it has none.
    Shapes,         ///< Its collision shapes. A tile with none is not solid.
    Whole,          ///< Its box, or on a grid of diamonds or hexagons its cell.
};

struct TileColliderOptions {
    /// The names of layers of tiles, layers of objects, or groups. If empty, every layer of tiles. Hidden ones count.
    std::vector<std::string> Layers = {};
    SolidPart Part = SolidPart::ShapesOrWhole;
    /// If not empty, only tiles and objects of this class are solid.
    std::string Class = {};
};

/// Makes a tile map solid for moves and rays. It works by itself, or as a component, in its object's space.
///
/// Cells are read when they are needed, so it follows SetTile and layers' offsets. Objects are read once.
/// A shape, a tile, an object or a layer is a one-way platform if its class is "oneway", or it has a true property of
/// that name. Use it from one thread at a time.
class TileCollider : public Component {
public:
    /// Throws an Error if there is no map, or no layer of a given name.
    explicit TileCollider(std::shared_ptr<const TileMap> map, const TileColliderOptions& options = {});
    ~TileCollider() override;

    /// As Scene::Move and Scene::CastRay, through this map alone and in the map's own coordinates.
    [[nodiscard]] MoveResult Move(const Rect& box, Vector2D motion, const MoveOptions& options = {}) const;
    [[nodiscard]] std::optional<Hit> CastRay(Vector2D from, Vector2D to) const;

    [[nodiscard]] Rect GetBounds() const override { return Rect{}.Grown(MM::Infinity); }
    [[nodiscard]] bool Contains(Vector2D /*point*/) const override { return false; }
    /// The outlines of what is solid, while Scene::ShowColliders is on.
    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override;

private:
    friend class SceneSolids;
    void Join() final;

    std::unique_ptr<MapSolids> m_solids;
};

}  // namespace rostrum
