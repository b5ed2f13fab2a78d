#include "mesh/DepthSorter.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace rostrum {
namespace {

/// Each round cuts a triangle at most once.
constexpr int MaxCutRounds = 16;
/// A cut costs another round, which a triangle whose box has a smaller area, in pixels, is not worth.
constexpr double LeastAreaToCut = 64;

double GetBoxArea(const Rect& box) { return box.GetSize().X * box.GetSize().Y; }

}  // namespace

void DepthSorter::Start(const Rect& pixels) {
    m_pixels = pixels;
    m_vertices.clear();
    m_cutVertices.clear();
    m_triangles.clear();
}

ClipTriangle DepthSorter::GetPositions(Corners corners) const {
    return {m_vertices[corners[0]], m_vertices[corners[1]], m_vertices[corners[2]]};
}

void DepthSorter::AddTriangle(Corners corners, std::uint32_t layer) {
    const ClipTriangle positions = GetPositions(corners);
    if (!std::ranges::all_of(positions, &Vector4D::IsFinite)) return;
    ScreenExtent extent = GetScreenExtent(positions);
    if (!(extent.Nearest >= 0)) return;

    // The box shrinks to the pixels' centres in it. The margin is for the rasterizer's rounding of the corners.
    constexpr double Margin = 1.0 / 128;
    const auto getFirst = [](double a, double b) { return std::ceil(std::max(a, b) - 0.5 - Margin); };
    const auto getLast = [](double a, double b) { return std::floor(std::min(a, b) - 0.5 + Margin); };
    Rect& box = extent.Bounds;
    box = {{getFirst(box.Min.X, m_pixels.Min.X), getFirst(box.Min.Y, m_pixels.Min.Y)},
           {getLast(box.Max.X, m_pixels.Max.X), getLast(box.Max.Y, m_pixels.Max.Y)}};
    if (box.Min.X <= box.Max.X && box.Min.Y <= box.Max.Y) m_triangles.push_back({corners, layer, extent});
}

std::span<const std::uint32_t> DepthSorter::Sort() {
    for (int round = 0;; ++round) {
        std::ranges::sort(m_triangles, [](const Triangle& a, const Triangle& b) {
            return std::tie(a.Layer, a.Extent.Farthest, a.Vertices) < std::tie(b.Layer, b.Extent.Farthest, b.Vertices);
        });
        FillGrid();
        Order();
        if (m_cuts.empty() || m_budget <= 0 || round == MaxCutRounds) return m_order;
        for (const Cut& cut : m_cuts) MakeCut(cut);
        std::erase_if(m_triangles, [](const Triangle& triangle) { return triangle.Extent.Nearest < 0; });
    }
}

template <class Action>
void DepthSorter::ForEachCell(const Rect& bounds, const Action& action) const {
    const Vector2D first = (bounds.Min - m_pixels.Min + Vector2D{1, 1}) * m_cellsPerPixel;
    const Vector2D last = (bounds.Max - m_pixels.Min + Vector2D{1, 1}) * m_cellsPerPixel;
    for (int row = static_cast<int>(first.Y); row <= static_cast<int>(last.Y); ++row)
        for (int column = static_cast<int>(first.X); column <= static_cast<int>(last.X); ++column)
            action(static_cast<std::size_t>(row) * m_columns + column);
}

// Cells are larger than the mean box, so that a triangle lies in few, and not much more numerous than the triangles.
// A counting sort then lists each cell's triangles in order.
void DepthSorter::FillGrid() {
    double squares = GetBoxArea(m_pixels) / 16;
    for (const Triangle& triangle : m_triangles) squares += triangle.Extent.Bounds.GetSize().LengthSquared() + 4;
    m_cellsPerPixel = std::sqrt(static_cast<double>(m_triangles.size() + 1) / (squares + 1));
    const Vector2D cells = (m_pixels.GetSize() + Vector2D{2, 2}) * m_cellsPerPixel;
    m_columns = static_cast<int>(cells.X) + 1;

    m_cellEnds.assign(m_columns * (static_cast<std::size_t>(cells.Y) + 1), 0);
    for (const Triangle& triangle : m_triangles)
        ForEachCell(triangle.Extent.Bounds, [&](std::size_t cell) { ++m_cellEnds[cell]; });
    std::partial_sum(m_cellEnds.begin(), m_cellEnds.end(), m_cellEnds.begin());
    m_cellStarts = m_cellEnds;
    m_entries.resize(m_cellEnds.back());
    for (auto number = static_cast<std::uint32_t>(m_triangles.size()); number-- > 0;) {
        const ScreenExtent& extent = m_triangles[number].Extent;
        ForEachCell(extent.Bounds, [&](std::size_t cell) {
            const std::uint32_t next = m_cellStarts[cell]--;
            const double later = next < m_cellEnds[cell] ? m_entries[next].FarthestFromHere : MM::Infinity;
            m_entries[next - 1] = {number, std::min(extent.Farthest, later)};
        });
    }
}

// A depth-first search. A triangle is drawn when it comes to the top of the stack for the second time.
void DepthSorter::Order() {
    m_budget = 2'000'000 + 256 * std::ssize(m_triangles);
    m_visits.assign(m_triangles.size(), {});
    m_order.clear();
    m_cuts.clear();
    for (std::uint32_t first = 0; first < m_triangles.size(); ++first)
        for (m_stack.assign(1, first); !m_stack.empty();) {
            const std::uint32_t number = m_stack.back();
            Progress& state = m_visits[number].State;
            if (state == Progress::Waiting) {
                state = Progress::Opened;
                if (m_budget > 0) PushThoseBehind(number);
                continue;
            }
            if (state == Progress::Opened) m_order.push_back(number);
            state = Progress::Drawn;
            m_stack.pop_back();
        }
}

void DepthSorter::PushThoseBehind(std::uint32_t number) {
    const ScreenExtent& own = m_triangles[number].Extent;
    const double nearest = own.Nearest * (1 + DepthTolerance);
    std::optional<TriangleBeam> beam;
    ForEachCell(own.Bounds, [&](std::size_t cell) {
        std::uint32_t& start = m_cellStarts[cell];
        while (start < m_cellEnds[cell] && m_visits[m_entries[start].Number].State == Progress::Drawn) ++start;
        for (std::uint32_t i = start; i < m_cellEnds[cell] && m_entries[i].FarthestFromHere <= nearest; ++i) {
            --m_budget;
            const std::uint32_t other = m_entries[i].Number;
            Visit& visit = m_visits[other];
            if (other == number || visit.State == Progress::Drawn || visit.ComparedWith == number) continue;
            visit.ComparedWith = number;

            const ScreenExtent& extent = m_triangles[other].Extent;
            const bool boxesMeet = extent.Bounds.Min.X <= own.Bounds.Max.X && own.Bounds.Min.X <= extent.Bounds.Max.X &&
                                   extent.Bounds.Min.Y <= own.Bounds.Max.Y && own.Bounds.Min.Y <= extent.Bounds.Max.Y;
            if (!boxesMeet || extent.Farthest > nearest) continue;
            if (!beam) beam.emplace(GetPositions(m_triangles[number].Vertices));
            Compare(number, *beam, other);
        }
    });
}

void DepthSorter::Compare(std::uint32_t number, const TriangleBeam& beam, std::uint32_t other) {
    const Triangle& ours = m_triangles[number];
    const Triangle& theirs = m_triangles[other];
    const std::optional<Overlap> overlap = beam.FindOverlap(GetPositions(theirs.Vertices));
    if (!overlap) return;
    const bool coplanar = std::max(overlap->Behind, overlap->InFront) <= DepthTolerance;
    const bool comesFirst = coplanar ? theirs.Layer < ours.Layer : overlap->Behind > overlap->InFront;
    const bool waitsForOurs = m_visits[other].State == Progress::Opened;
    if (comesFirst && !waitsForOurs) m_stack.push_back(other);

    if (std::min(overlap->Behind, overlap->InFront) > DepthTolerance) {
        // The smaller one is cut, since a large one may cross many.
        const bool cutsOurs = GetBoxArea(ours.Extent.Bounds) < GetBoxArea(theirs.Extent.Bounds);
        cutsOurs ? PlanCut(number, other) : PlanCut(other, number);
    } else if (comesFirst && waitsForOurs) {
        BreakCycle(other);
    }
}

// The opened triangles on the stack, from `first` to the top, each wait for the next, and the last for the first.
void DepthSorter::BreakCycle(std::uint32_t first) {
    constexpr std::size_t MostMembers = 16;
    m_cycle.assign(1, first);
    for (auto entry = m_stack.rbegin(); *entry != first && m_cycle.size() < MostMembers && m_budget-- > 0; ++entry)
        if (m_visits[*entry].State == Progress::Opened) m_cycle.push_back(*entry);
    std::ranges::sort(m_cycle, {}, [&](std::uint32_t number) {
        return std::pair(-GetBoxArea(m_triangles[number].Extent.Bounds), number);
    });
    for (const std::uint32_t number : m_cycle)
        for (const std::uint32_t knife : m_cycle)
            if (number != knife && PlanCut(number, knife)) return;
}

bool DepthSorter::PlanCut(std::uint32_t number, std::uint32_t knife) {
    if (m_visits[number].IsCut) return true;
    if (GetBoxArea(m_triangles[number].Extent.Bounds) < LeastAreaToCut) return false;
    const Vector4D plane = TriangleBeam(GetPositions(m_triangles[knife].Vertices)).GetPlane();
    const ClipTriangle corners = GetPositions(m_triangles[number].Vertices);
    const auto [lowest, highest] =
        std::minmax({Dot(plane, corners[0]), Dot(plane, corners[1]), Dot(plane, corners[2])});
    const bool straddles = lowest < -DepthTolerance && highest > DepthTolerance;
    if (straddles) m_cuts.push_back({number, plane});
    m_visits[number].IsCut = straddles;
    return straddles;
}

// One corner is alone on its side of the plane. It keeps a triangle, and the other two share a quadrilateral.
void DepthSorter::MakeCut(const Cut& cut) {
    Corners corners = m_triangles[cut.Number].Vertices;
    const std::uint32_t layer = m_triangles[cut.Number].Layer;
    const auto getHeight = [&](std::uint32_t vertex) { return Dot(cut.Plane, m_vertices[vertex]); };
    const auto isInFront = [&](std::uint32_t vertex) { return getHeight(vertex) > 0; };
    if (std::ranges::count_if(corners, isInFront) % 3 == 0) return;
    while (isInFront(corners[1]) != isInFront(corners[2])) std::ranges::rotate(corners, corners.begin() + 1);

    const auto cutEdge = [&](std::uint32_t from, std::uint32_t to) {
        const double share = getHeight(from) / (getHeight(from) - getHeight(to));
        m_cutVertices.push_back({from, to, share});
        m_vertices.push_back(MM::Lerp(m_vertices[from], m_vertices[to], share));
        return static_cast<std::uint32_t>(m_vertices.size() - 1);
    };
    const std::uint32_t onFirstEdge = cutEdge(corners[0], corners[1]);
    const std::uint32_t onLastEdge = cutEdge(corners[0], corners[2]);
    m_triangles[cut.Number].Extent = {};  // out of sight, so Sort drops it
    AddTriangle({corners[0], onFirstEdge, onLastEdge}, layer);
    AddTriangle({onFirstEdge, corners[1], corners[2]}, layer);
    AddTriangle({onFirstEdge, corners[2], onLastEdge}, layer);
}

}  // namespace rostrum
