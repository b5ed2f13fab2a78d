// Whatever stops a box is cut, at each of its corners, into upright trapezoids. A whole tile is one, and so is a slope.
//
//          /|\             Each is its bounding box, less what a slanted top and a slanted bottom cut off.
//         / | \____        So a tile, a concave polygon and a turned circle all take the same few sums.
//        /__|_|____|
#pragma once

#include <rostrum/scene/Movement.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace rostrum {

struct Solid {
    Rect Bounds;
    Vector2D TopNormal = {0, 1};
    Vector2D BottomNormal = {0, -1};
    bool IsOneWay = false;
    const Component* Owner = nullptr;
    MapPart InMap = {};

    /// Counter-clockwise. Some may coincide.
    [[nodiscard]] std::array<Vector2D, 4> GetCorners() const;
};

/// One way in which a box can be clear of a solid. It is clear exactly if some gap is not negative.
struct Face {
    Vector2D Normal;
    double Gap = 0;  ///< From the solid to the box, along the normal.
};

/// The four to six faces between a solid and a box: the axes of the separating axis test.
class Faces {
public:
    Faces(const Solid& solid, const Rect& box)
        : m_faces{{{{0, 1}, box.Min.Y - solid.Bounds.Max.Y},
                   {{0, -1}, solid.Bounds.Min.Y - box.Max.Y},
                   {{1, 0}, box.Min.X - solid.Bounds.Max.X},
                   {{-1, 0}, solid.Bounds.Min.X - box.Max.X},
                   {solid.TopNormal, 0},
                   {solid.BottomNormal, 0}}} {
        const Rect& own = solid.Bounds;
        // A slanted edge passes through a corner of the bounds, and meets the box's corner on the same side first.
        const auto addSlanted = [&](Vector2D normal, double above) {
            const double across = normal.X < 0 ? box.Max.X - own.Max.X : box.Min.X - own.Min.X;
            m_faces[m_count++] = {normal, Dot(normal, {across, above})};
        };
        if (solid.TopNormal.X != 0) addSlanted(solid.TopNormal, box.Min.Y - own.Max.Y);
        if (solid.BottomNormal.X != 0) addSlanted(solid.BottomNormal, box.Max.Y - own.Min.Y);
    }

    [[nodiscard]] const Face* begin() const { return m_faces.data(); }
    [[nodiscard]] const Face* end() const { return m_faces.data() + m_count; }

private:
    std::array<Face, 6> m_faces;
    std::size_t m_count = 4;
};

[[nodiscard]] inline Rect Shifted(const Rect& box, Vector2D offset) { return {box.Min + offset, box.Max + offset}; }

/// Cuts shapes into solids. Each call places its shape by `placement`, and appends copies of `like` with that geometry.
class SolidCutter {
public:
    /// It may be concave, and wound either way. Two points make a line, which is solid from both sides.
    void AddPolygon(std::span<const Vector2D> points, const Matrix3x3& placement, const Solid& like,
                    std::vector<Solid>& out);
    /// A box whose corners are quarters of an ellipse, as 32 sides that touch it from outside.
    void AddRounded(const Rect& box, Vector2D radii, const Matrix3x3& placement, const Solid& like,
                    std::vector<Solid>& out);

private:
    /// Where an edge of the polygon crosses the strip between two neighbouring corners.
    struct Crossing {
        double LeftY;
        double RightY;
        Vector2D Upward;  ///< The edge's normal.
    };

    void CutStrip(double left, double right, Solid like, std::vector<Solid>& out);

    std::vector<Vector2D> m_points;
    std::vector<double> m_cuts;
    std::vector<Crossing> m_crossings;
};

}  // namespace rostrum
