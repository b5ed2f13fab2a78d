#include "geometry/Clip.h"

#include <array>
#include <utility>

#include "core/Assert.h"

namespace rostrum::paths {
namespace {

/// One side of a box: the line where the coordinate `Across` equals `Limit`.
struct BoxSide {
    double Vector2D::* Across;
    double Vector2D::* Along;
    double Limit;
    double Outwards;  ///< 1 or -1.

    [[nodiscard]] bool Excludes(Vector2D point) const { return Outwards * point.*Across > Outwards * Limit; }

    // Stepping from an end 1e300 away would leave no digits, so step from the nearest point that is known exactly.
    [[nodiscard]] Vector2D GetCrossing(Vector2D a, Vector2D b) const {
        ROSTRUM_ASSERT(Excludes(a) != Excludes(b));
        if (b.*Across < a.*Across) std::swap(a, b);
        Vector2D anchor = (a + b) * 0.5;
        for (const Vector2D end : {a, b})
            if (std::abs(end.*Across - Limit) < std::abs(anchor.*Across - Limit)) anchor = end;

        const double share = (Limit - anchor.*Across) / (b.*Across - a.*Across);
        Vector2D crossing;
        crossing.*Across = Limit;
        crossing.*Along = anchor.*Along + share * (b.*Along - a.*Along);
        return crossing;
    }
};

std::array<BoxSide, 4> GetBoxSides(const Rect& box) {
    constexpr auto x = &Vector2D::X;
    constexpr auto y = &Vector2D::Y;
    return {{{x, y, box.Min.X, -1}, {x, y, box.Max.X, 1}, {y, x, box.Min.Y, -1}, {y, x, box.Max.Y, 1}}};
}

}  // namespace

bool ClipLine(Vector2D& from, Vector2D& to, const Rect& box) {
    for (const BoxSide& side : GetBoxSides(box)) {
        const bool fromIsOut = side.Excludes(from);
        const bool toIsOut = side.Excludes(to);
        if (fromIsOut && toIsOut) return false;
        if (fromIsOut) from = side.GetCrossing(from, to);
        if (toIsOut) to = side.GetCrossing(from, to);
    }
    return true;
}

// Sutherland and Hodgman's method: cut away what lies beyond one side at a time.
void ClipPolygon(std::vector<Vector2D>& polygon, const Rect& box, std::vector<Vector2D>& scratch) {
    ROSTRUM_ASSERT(&polygon != &scratch);
    for (const BoxSide& side : GetBoxSides(box)) {
        if (std::ranges::none_of(polygon, [&](Vector2D point) { return side.Excludes(point); })) continue;
        scratch.clear();
        Vector2D previous = polygon.back();
        for (const Vector2D point : polygon) {
            if (side.Excludes(previous) != side.Excludes(point)) scratch.push_back(side.GetCrossing(previous, point));
            if (!side.Excludes(point)) scratch.push_back(point);
            previous = point;
        }
        polygon = scratch;  // not swapped, so that each buffer keeps the capacity that its role needs
    }
}

}  // namespace rostrum::paths
