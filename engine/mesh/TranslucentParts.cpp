#include "mesh/TranslucentParts.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace rostrum {
namespace {

/// A longer run is parted, so that threads can share it.
constexpr std::size_t MaxRunIndices = 3 * 4096;

bool ShowsItsBack(const ClipTriangle& triangle, Winding front) {
    return (GetWinding(triangle) > 0) != (front == Winding::Clockwise);
}

/// Rounding its corners to the rasterizer's grid can turn a sliver over, so the rasterizer must judge those itself.
bool IsSliver(const ClipTriangle& triangle) {
    double perimeter = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vector4D from = triangle[i];
        const Vector4D to = triangle[(i + 1) % 3];
        const double step = std::abs(to.X * from.W - from.X * to.W) + std::abs(to.Y * from.W - from.Y * to.W);
        perimeter += step * std::abs(triangle[(i + 2) % 3].W);  // times the three Ws, as the winding is
    }
    return std::abs(GetWinding(triangle)) < perimeter / 64;
}

MeshVertex Interpolate(const MeshVertex& from, const MeshVertex& to, double t) {
    return {MM::Lerp(from.Position, to.Position, t), MM::Lerp(from.Normal, to.Normal, t),
            MM::Lerp(from.TexCoord, to.TexCoord, t), Mix(from.Tint, to.Tint, t)};
}

/// A back is lit from its own side.
void AddCorner(TriangleSet& set, const MeshVertex& vertex, bool back = false) {
    set.Indices.push_back(
        set.AddVertex(vertex.Position, back ? -vertex.Normal : vertex.Normal, vertex.TexCoord, vertex.Tint));
}

std::tuple<double, double, double> GetPlaceKey(const MeshVertex* vertex) {
    return {vertex->Position.X, vertex->Position.Y, vertex->Position.Z};
}

}  // namespace

void TranslucentParts::Add(TranslucentPart part) {
    part.Number = m_parts.size();
    if (part.Draw.Settings.ClipFromModel.IsFinite()) m_parts.push_back(part);
}

void TranslucentParts::Record(TriangleRecorder& recorder, const Rect& pixels) {
    if (m_parts.empty()) return;
    std::ranges::sort(m_parts, {},
                      [](const TranslucentPart& part) { return std::tuple(-part.Draw.Distance, part.Number); });
    m_sorter.Start(pixels);
    m_vertices.clear();
    for (std::uint32_t layer = 0; layer < m_parts.size(); ++layer) {
        const TranslucentPart& part = m_parts[layer];
        part.Options->Wireframe ? RecordWireframe(recorder, part) : AddToSorter(part, layer);
    }
    RecordSorted(recorder);
}

void TranslucentParts::AddToSorter(const TranslucentPart& part, std::uint32_t layer) {
    const auto first = static_cast<std::uint32_t>(m_vertices.size());
    const std::vector<MeshVertex>& vertices = part.Part->Vertices;
    m_vertices.insert(m_vertices.end(), vertices.begin(), vertices.end());
    for (const MeshVertex& vertex : vertices)
        m_sorter.AddVertex(part.Draw.Settings.ClipFromModel * Vector4D{vertex.Position, 1});

    const std::vector<std::uint32_t>& indices = part.Part->Indices;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const DepthSorter::Corners corners{first + indices[i], first + indices[i + 1], first + indices[i + 2]};
        const ClipTriangle positions = m_sorter.GetPositions(corners);
        if (part.Options->TwoSided || !ShowsItsBack(positions, part.Draw.Shown) || IsSliver(positions))
            m_sorter.AddTriangle(corners, layer);
    }
}

// Each run of triangles from one part is a draw. The renderer orders draws by their distances, which places lines among
// them, so a run's distance is that of the farthest part that is still to come.
void TranslucentParts::RecordSorted(TriangleRecorder& recorder) {
    const std::span<const std::uint32_t> order = m_sorter.Sort();
    for (const auto& [from, to, share] : m_sorter.GetCutVertices())
        m_vertices.push_back(Interpolate(m_vertices[from], m_vertices[to], share));

    m_drawn.assign(order.size(), false);
    std::uint32_t firstToCome = 0;
    for (std::size_t next = 0; next < order.size();) {
        while (m_drawn[firstToCome]) ++firstToCome;
        const std::uint32_t layer = m_sorter.GetTriangle(order[next]).Layer;
        const TranslucentPart& part = m_parts[layer];
        TriangleSet& set = recorder.MakeSet();
        for (; next < order.size() && set.Indices.size() < MaxRunIndices; ++next) {
            const DepthSorter::Triangle& triangle = m_sorter.GetTriangle(order[next]);
            if (triangle.Layer != layer) break;
            const bool back =
                part.Options->TwoSided && ShowsItsBack(m_sorter.GetPositions(triangle.Vertices), part.Draw.Shown);
            for (const std::uint32_t vertex : triangle.Vertices) AddCorner(set, m_vertices[vertex], back);
            m_drawn[order[next]] = true;
        }
        set.Opaque = false;  // or a run whose own vertices are opaque would be drawn ahead of its turn

        TriangleDraw draw = part.Draw;
        draw.Set = &set;
        draw.Distance = m_parts[m_sorter.GetTriangle(firstToCome).Layer].Draw.Distance;
        if (part.Options->TwoSided) draw.Shown = Winding::Either;
        recorder.Add(draw, *part.Picture, part.Options->Sampling, part.Options->Beyond);
    }
}

// An edge that two faces share must be blended only once.
void TranslucentParts::RecordWireframe(TriangleRecorder& recorder, const TranslucentPart& part) {
    const std::vector<std::uint32_t>& indices = part.Part->Indices;
    m_edges.clear();
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const auto getCorner = [&](std::size_t i) { return &part.Part->Vertices[indices[first + i % 3]]; };
        const auto place = [&](std::size_t i) {
            return part.Draw.Settings.ClipFromModel * Vector4D{getCorner(i)->Position, 1};
        };
        const bool back = ShowsItsBack({place(0), place(1), place(2)}, part.Draw.Shown);
        if (back && !part.Options->TwoSided) continue;
        for (std::size_t i = 0; i < 3; ++i) {
            Edge edge{getCorner(i), getCorner(i + 1), back};
            if (GetPlaceKey(edge.To) < GetPlaceKey(edge.From)) std::swap(edge.From, edge.To);
            m_edges.push_back(edge);
        }
    }
    const auto getEnds = [](const Edge& edge) { return std::pair(GetPlaceKey(edge.From), GetPlaceKey(edge.To)); };
    std::ranges::sort(m_edges, {}, [&](const Edge& edge) { return std::tuple(getEnds(edge), edge.Back, edge.From); });
    m_edges.erase(std::ranges::unique(m_edges, {}, getEnds).begin(), m_edges.end());

    TriangleSet& set = recorder.MakeSet();
    for (const Edge& edge : m_edges) {
        AddCorner(set, *edge.From, edge.Back);
        AddCorner(set, *edge.To, edge.Back);
        set.Indices.push_back(0);  // the third corner is not used
    }
    TriangleDraw draw = part.Draw;
    draw.Set = &set;
    draw.Style = TriangleStyle::FirstEdge;
    if (!m_edges.empty()) recorder.Add(draw, {}, part.Options->Sampling, part.Options->Beyond);
}

}  // namespace rostrum
