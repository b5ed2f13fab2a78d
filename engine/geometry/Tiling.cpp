#include <rostrum/geometry/Tiling.h>

#include <tuple>

#include "geometry/PathData.h"

namespace rostrum {
namespace {

bool Precedes(Vector2D a, Vector2D b) { return std::tie(a.X, a.Y) < std::tie(b.X, b.Y); }

/// One pass of one shape's outline through a point.
struct Passage {
    Vector2D Point;
    std::uint32_t Shape = 0;
    std::uint32_t Index = 0;
};

}  // namespace

// A border that two shapes share runs between junctions: points where the outlines that meet do not all come from and
// go to the same two neighbours. Pinned there, both shapes simplify the same chain of points in the same way.
Tiling::Tiling(std::vector<Path> shapes) : m_shapes(std::move(shapes)) {
    std::vector<Passage> passages;
    std::vector<std::vector<bool>> isInRow(m_shapes.size());  // whether a point has a line on both sides
    for (std::uint32_t shape = 0; shape < m_shapes.size(); ++shape) {
        const PathData& data = m_shapes[shape].Edit();
        if (!m_shapes[shape].IsDrawable()) continue;
        const paths::FigureView figure = data.Shape.GetView();
        for (std::uint32_t i = 0; i < figure.Points.size(); ++i) passages.push_back({figure.Points[i], shape, i});
        isInRow[shape].resize(figure.Points.size());
        const auto markRow = [&](std::span<const Vector2D> ends) {
            std::fill_n(isInRow[shape].begin() + (ends.data() - figure.Points.data()), ends.size() - 1, true);
        };
        for (const paths::Contour& contour : figure.Contours)
            figure.Walk(contour, markRow, [](const paths::Bezier&) {});
    }
    std::ranges::sort(passages, [](const Passage& a, const Passage& b) { return Precedes(a.Point, b.Point); });

    const auto getNeighbours = [&](const Passage& passage) {
        const std::vector<Vector2D>& points = m_shapes[passage.Shape].m_data->Shape.Points;
        return std::minmax(points[passage.Index - 1], points[passage.Index + 1], Precedes);
    };
    for (auto first = passages.begin(), end = first; first != passages.end(); first = end) {
        end = std::find_if(first, passages.end(), [&](const Passage& other) { return other.Point != first->Point; });
        const bool isJunction = std::any_of(first, end, [&](const Passage& other) {
            return !isInRow[other.Shape][other.Index] || getNeighbours(other) != getNeighbours(*first);
        });
        if (!isJunction) continue;
        for (const Passage& passage : std::span(first, end))
            m_shapes[passage.Shape].m_data->Pins.push_back(passage.Index);
    }
    for (const Path& shape : m_shapes) std::ranges::sort(shape.m_data->Pins);
}

}  // namespace rostrum
