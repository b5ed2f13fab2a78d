// Two neighbours that simplified their shared border apart could keep different points of it, and a gap would open.
// So the junctions are pinned: the points where the outlines that meet do not all come from and go to the same two
// neighbours. Between two pins, both shapes simplify the same chain of points in the same way.
//
//     a ----- b ----- c      The left shape passes b between a and x, and the right one between x and c: b is pinned,
//     |       x       |      and so is e. Both pass x between b and e, so x is not, and both keep it or both drop it.
//     d ----- e ----- f
#include <rostrum/geometry/Tiling.h>

#include <tuple>

#include "geometry/PathData.h"

namespace rostrum {
namespace {

bool Precedes(Vector2D a, Vector2D b) { return std::tie(a.X, a.Y) < std::tie(b.X, b.Y); }

/// One vertex of one shape.
struct ShapeVertex {
    Vector2D Point;
    std::uint32_t Shape = 0;
    std::uint32_t Index = 0;
};

}  // namespace

Tiling::Tiling(std::vector<Path> shapes) : m_shapes(std::move(shapes)) {
    std::vector<ShapeVertex> vertices;
    std::vector<std::vector<bool>> isInsidePolyline(m_shapes.size());  // whether a point has a line on both sides
    for (std::uint32_t shape = 0; shape < m_shapes.size(); ++shape) {
        const PathData& data = m_shapes[shape].Edit();
        if (!m_shapes[shape].IsDrawable()) continue;
        const paths::GeometryView geometry = data.Shape.GetView();
        for (std::uint32_t i = 0; i < geometry.Points.size(); ++i) vertices.push_back({geometry.Points[i], shape, i});
        isInsidePolyline[shape].resize(geometry.Points.size());
        const auto markPolyline = [&](std::span<const Vector2D> ends) {
            std::fill_n(isInsidePolyline[shape].begin() + (ends.data() - geometry.Points.data()), ends.size() - 1,
                        true);
        };
        for (const paths::Contour& contour : geometry.Contours)
            geometry.Walk(contour, markPolyline, [](const paths::Bezier&) {});
    }
    std::ranges::sort(vertices, [](const ShapeVertex& a, const ShapeVertex& b) { return Precedes(a.Point, b.Point); });

    const auto getNeighbours = [&](const ShapeVertex& vertex) {
        const std::vector<Vector2D>& points = m_shapes[vertex.Shape].m_data->Shape.Points;
        return std::minmax(points[vertex.Index - 1], points[vertex.Index + 1], Precedes);
    };
    auto end = vertices.begin();
    while (end != vertices.end()) {
        const auto first = end;
        end =
            std::find_if(first, vertices.end(), [&](const ShapeVertex& other) { return other.Point != first->Point; });
        const bool isJunction = std::any_of(first, end, [&](const ShapeVertex& other) {
            return !isInsidePolyline[other.Shape][other.Index] || getNeighbours(other) != getNeighbours(*first);
        });
        if (!isJunction) continue;
        for (const ShapeVertex& vertex : std::span(first, end))
            m_shapes[vertex.Shape].m_data->Pins.push_back(vertex.Index);
    }
    for (const Path& shape : m_shapes) std::ranges::sort(shape.m_data->Pins);
}

}  // namespace rostrum
