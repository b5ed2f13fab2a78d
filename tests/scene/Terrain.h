// A small map with every kind of solid, and an oracle that says by clipping polygons what a box overlaps.
#pragma once

#include <rostrum/scene/TileCollider.h>

#include "support/Random.h"
#include "support/Support.h"

namespace rostrum::test {

namespace tiles {
inline constexpr TileId Block = 1, Slope = 2, LowSlope = 3, HighSlope = 4, Step = 5, Cliff = 6, Cup = 7, Plank = 8;
}

class Terrain {
public:
    explicit Terrain(const MapGrid& grid, Vector2D tileOffset = {}, Vector2D layerOffset = {})
        : Map(std::make_shared<TileMap>(grid)), m_offset(tileOffset + layerOffset) {
        Tileset tileset{.Sheet = std::make_shared<Image>(128, 16), .Offset = tileOffset};
        for (TileId tile = tiles::Slope; tile <= tiles::Plank; ++tile) {
            MapObject shape{.Shape = ObjectShape::Polygon};
            for (const Vector2D point : GetOutline(tile)) shape.Points.emplace_back(point.X, -point.Y);
            tileset.Details[static_cast<int>(tile) - 1] = {.Class = tile == tiles::Plank ? "oneway" : "",
                                                           .Shapes = {shape}};
        }
        Map->AddTileset(tileset);
        Map->AddLayer({.Name = "Ground", .Offset = layerOffset});
    }

    /// From the left, one letter a tile: # / l h _ c u = in the order of their ids, and ` for a mirrored slope.
    static Terrain FromRows(const std::vector<std::string>& rows) {
        Terrain terrain({.Columns = static_cast<int>(rows[0].size()), .Rows = static_cast<int>(rows.size())});
        for (int y = 0; y < std::ssize(rows); ++y)
            for (int x = 0; x < std::ssize(rows[y]); ++x) {
                const auto tile = static_cast<TileId>(std::string_view("#/lh_cu=").find(rows[y][x]) + 1);
                terrain.Map->SetTile(0, {x, y}, rows[y][x] == '`' ? tiles::Slope | flips::Horizontal : tile);
            }
        return terrain;
    }

    /// The area of the box that lies in solid tiles, on an orthogonal map.
    [[nodiscard]] double GetOverlap(const Rect& box) const {
        double area = 0;
        const auto toCell = [](double pixels) { return static_cast<int>(std::floor(pixels / 16)); };
        for (int y = toCell(m_offset.Y - box.Max.Y); y <= toCell(m_offset.Y - box.Min.Y); ++y)
            for (int x = toCell(box.Min.X - m_offset.X); x <= toCell(box.Max.X - m_offset.X); ++x)
                area += GetClippedArea(GetPolygon({x, y}), box);
        return area;
    }

    std::shared_ptr<TileMap> Map;

private:
    /// In the tile's pixels, +Y down.
    static std::vector<Vector2D> GetOutline(TileId tile) {
        switch (tile) {
            case tiles::Block: return {{0, 0}, {16, 0}, {16, 16}, {0, 16}};
            case tiles::Slope: return {{0, 16}, {16, 0}, {16, 16}};
            case tiles::LowSlope: return {{0, 16}, {16, 8}, {16, 16}};
            case tiles::HighSlope: return {{0, 8}, {16, 0}, {16, 16}, {0, 16}};
            case tiles::Step: return {{0, 9}, {7, 9}, {7, 3}, {16, 3}, {16, 16}, {0, 16}};
            case tiles::Cliff: return {{10, 16}, {16, 0}, {16, 16}};
            case tiles::Cup: return {{0, 2}, {8, 12}, {16, 1}, {13, 16}, {2, 15}};
            case tiles::Plank: return {{0, 0}, {16, 0}, {16, 4}, {0, 4}};
            default: return {};
        }
    }

    /// Flipped as Tiled's manual says: the diagonal first.
    [[nodiscard]] std::vector<Vector2D> GetPolygon(Cell cell) const {
        const TileId tile = Map->GetTile(0, cell);
        std::vector<Vector2D> points = GetOutline(tile & ~flips::All);
        for (Vector2D& point : points) {
            if ((tile & flips::Diagonal) != 0) std::swap(point.X, point.Y);
            if ((tile & flips::Horizontal) != 0) point.X = 16 - point.X;
            if ((tile & flips::Vertical) != 0) point.Y = 16 - point.Y;
            point = m_offset + Vector2D{16 * cell.X + point.X, -16 * cell.Y - point.Y};
        }
        return points;
    }

    /// Sutherland and Hodgman's clipping, and the shoelace formula.
    static double GetClippedArea(std::vector<Vector2D> points, const Rect& box) {
        for (const Vector2D inward : {Vector2D(1, 0), Vector2D(0, 1), Vector2D(-1, 0), Vector2D(0, -1)}) {
            const Vector2D side = inward.X + inward.Y > 0 ? box.Min : box.Max;
            std::vector<Vector2D> kept;
            for (std::size_t i = 0; i < points.size(); ++i) {
                const Vector2D from = points[i], to = points[(i + 1) % points.size()];
                const double a = Dot(from - side, inward), b = Dot(to - side, inward);
                if (a >= 0) kept.push_back(from);
                if ((a >= 0) != (b >= 0)) kept.push_back(MM::Lerp(from, to, a / (a - b)));
            }
            points = kept;
        }
        double twice = 0;
        for (std::size_t i = 0; i < points.size(); ++i)
            twice += Cross(points[i] - box.Min, points[(i + 1) % points.size()] - box.Min);
        return std::abs(twice) / 2;
    }

    Vector2D m_offset;
};

inline Rect MovedBy(const Rect& box, Vector2D offset) { return {box.Min + offset, box.Max + offset}; }

/// A walled field of 24 x 24 cells, strewn with solid tiles of every shape and flip.
inline Terrain StrewTerrain(Random& random, bool isOffset) {
    Terrain terrain({.Columns = 24, .Rows = 24}, isOffset ? Vector2D(3, -5) : Vector2D(),
                    isOffset ? random.Inside(Rect{}.Grown(4)) : Vector2D());
    for (int y = 0; y < 24; ++y)
        for (int x = 0; x < 24; ++x) {
            const TileId any = (1 + random.Below(7)) | static_cast<TileId>(random.Below(8)) << 29;
            const bool isRim = x % 23 == 0 || y % 23 == 0;
            terrain.Map->SetTile(0, {x, y}, isRim ? tiles::Block : random.Below(4) == 0 ? any : 0);
        }
    return terrain;
}

}  // namespace rostrum::test
