#include "render/bin/TriangleAssembler.h"

#include <cmath>
#include <utility>

namespace rostrum {
namespace {

/// A point of clip space is inside a plane where their dot product is at least 0. These bound all that lies between
/// the near plane and the far one and within `pixels`.
constexpr std::array<Vector4D, 6> GetFrustumPlanes(const Rect& pixels) {
    return {{{0, 0, -1, 1},
             {0, 0, 1, 0},
             {1, 0, 0, -pixels.Min.X},
             {-1, 0, 0, pixels.Max.X},
             {0, 1, 0, -pixels.Min.Y},
             {0, -1, 0, pixels.Max.Y}}};
}

constexpr std::array<Vector4D, 6> GuardPlanes = GetFrustumPlanes(Rect{}.Grown(VertexReach));

// Dot(plane, M p) is Dot(Mᵀ plane, p), so the transpose takes a plane back to the model. A box is outside it if even
// the corner that lies farthest along its normal is.
bool IsOutsideFrustum(const Box& box, const Matrix4x4& clipFromModel, const Rect& pixels) {
    const Matrix4x4 transposed = clipFromModel.Transposed();
    return std::ranges::any_of(GetFrustumPlanes(pixels), [&](Vector4D clipPlane) {
        const Vector4D plane = transposed * clipPlane;
        return Dot(plane, {(plane.X > 0 ? box.Max : box.Min).X, (plane.Y > 0 ? box.Max : box.Min).Y,
                           (plane.Z > 0 ? box.Max : box.Min).Z, 1}) < 0;
    });
}

bool IsOutside(const VertexPosition& position) { return position.X == VertexPosition::Outside; }

std::int32_t ToVertexSteps(double pixels) { return static_cast<std::int32_t>(std::lrint(pixels * VertexSteps)); }

}  // namespace

std::uint32_t ScreenVertices::Grow(std::size_t count) {
    // Each is tested by itself, since an allocation may have failed between the two.
    if (Positions.size() < Count + count) Positions.resize(Count + count);
    if (Attributes.size() < Count + count) Attributes.resize(Count + count);
    return std::exchange(Count, static_cast<std::uint32_t>(Count + count));
}

void TriangleAssembler::Start(ScreenVertices& vertices) {
    m_vertices = &vertices;
    vertices.Count = 0;
    m_count = 0;
}

void TriangleAssembler::Add(const TriangleDraw& draw, PixelBox bounds) {
    const TriangleSet& set = *draw.Set;
    if (IsOutsideFrustum(set.Bounds, draw.Settings.ClipFromModel, bounds.ToRect().Grown(draw.LineWidth))) return;
    m_draw = &draw;
    m_firstVertex = m_vertices->Grow(set.Packs.size() * VertexPack::Size);
    ProjectVertices(set.Packs, draw.Settings, m_vertices->Positions.data() + m_firstVertex,
                    m_vertices->Attributes.data() + m_firstVertex);
    m_vertices->Count = m_firstVertex + set.VertexCount;

    const bool filled = draw.Style == TriangleStyle::Filled;
    if (filled &&
        std::ranges::none_of(std::span(m_vertices->Positions).subspan(m_firstVertex, set.VertexCount), IsOutside))
        return Keep(m_firstVertex, set.Indices, draw.Shown, bounds);

    m_indices.clear();
    m_edges.clear();
    for (std::size_t i = 0; i < set.Indices.size(); i += 3) {
        const Corners corners{m_firstVertex + set.Indices[i], m_firstVertex + set.Indices[i + 1],
                              m_firstVertex + set.Indices[i + 2]};
        if (filled) {
            AddFilled(corners);
        } else {
            AddOutline(corners);
        }
    }
    AddEdges();
    Keep(0, m_indices, filled ? draw.Shown : Winding::Either, bounds);
}

void TriangleAssembler::Keep(std::uint32_t firstVertex, std::span<const std::uint32_t> indices, Winding shown,
                             PixelBox bounds) {
    if (m_triangles.size() < m_count + indices.size() / 3) m_triangles.resize(m_count + indices.size() / 3);
    const CullSettings settings{shown != Winding::CounterClockwise, shown != Winding::Clockwise, bounds};
    m_count +=
        CullTriangles(m_vertices->Positions.data(), firstVertex, indices, settings, m_triangles.data() + m_count);
}

void TriangleAssembler::AddFilled(Corners corners) {
    if (std::ranges::any_of(corners, [&](std::uint32_t corner) { return IsOutside(m_vertices->Positions[corner]); }))
        return AddCut(corners);
    for (const std::uint32_t corner : corners) m_indices.push_back(corner);
}

// Each plane in turn keeps the corners inside it, and adds one wherever an edge crosses it (Sutherland and Hodgman).
void TriangleAssembler::AddCut(Corners corners) {
    m_polygon.clear();
    for (const std::uint32_t corner : corners) m_polygon.push_back(GetClipVertex(corner));
    for (const Vector4D plane : GuardPlanes) {
        m_kept.clear();
        for (std::size_t i = 0; i < m_polygon.size(); ++i) {
            const ClipVertex &from = m_polygon[i], &to = m_polygon[(i + 1) % m_polygon.size()];
            if (!from.Position.IsFinite()) return;
            const bool fromInside = Dot(plane, from.Position) >= 0;
            const bool toInside = Dot(plane, to.Position) >= 0;
            if (fromInside) m_kept.push_back(from);
            if (fromInside != toInside) m_kept.push_back(fromInside ? Cut(from, to, plane) : Cut(to, from, plane));
        }
        std::swap(m_polygon, m_kept);
        if (m_polygon.empty()) return;
    }
    for (ClipVertex& vertex : m_polygon) vertex.Index = Project(vertex);
    for (std::size_t i = 2; i < m_polygon.size(); ++i)
        m_indices.insert(m_indices.end(), {m_polygon[0].Index, m_polygon[i - 1].Index, m_polygon[i].Index});
}

// A triangle's area on the screen is the determinant of its corners' (X, Y, W), divided by their Ws. The determinant
// alone tells which way it faces, even if a corner is behind the camera.
void TriangleAssembler::AddOutline(Corners corners) {
    if (m_draw->Style == TriangleStyle::FirstEdge) return AddLine(corners[0], corners[1]);
    const auto getXyw = [&](std::size_t corner) {
        const Vector4D position = GetClipVertex(corners[corner]).Position;
        return Vector3D{position.X, position.Y, position.W};
    };
    const bool clockwise = Dot(getXyw(0), Cross(getXyw(1), getXyw(2))) > 0;
    if (m_draw->Shown == (clockwise ? Winding::CounterClockwise : Winding::Clockwise)) return;
    for (std::size_t i = 0; i < 3; ++i) m_edges.push_back({corners[i], corners[(i + 1) % 3]});
}

/// Draws a wireframe's edges. A translucent one would be denser where two faces share an edge, so that is drawn once.
void TriangleAssembler::AddEdges() {
    if (m_draw->Settings.Tint >> 24 != 255 || !m_draw->Set->Opaque) {
        const auto getEnds = [&](const Edge& edge) {
            const auto getKey = [&](std::uint32_t index) {
                const Vector3D position = GetModelPosition(index);
                return std::array{position.X, position.Y, position.Z};
            };
            const std::array from = getKey(edge[0]);
            const std::array to = getKey(edge[1]);
            return from < to ? std::pair(from, to) : std::pair(to, from);
        };
        std::ranges::sort(m_edges, {}, [&](const Edge& edge) { return std::pair(getEnds(edge), edge); });
        const auto repeats = std::ranges::unique(m_edges, {}, getEnds);
        m_edges.erase(repeats.begin(), repeats.end());
    }
    for (const auto& [from, to] : m_edges) AddLine(from, to);
}

/// A line is a rectangle on the screen. It reaches half its width past each end, so that lines join.
void TriangleAssembler::AddLine(std::uint32_t from, std::uint32_t to) {
    std::vector<VertexPosition>& positions = m_vertices->Positions;
    if (IsOutside(positions[from]) || IsOutside(positions[to])) {
        ClipVertex ends[] = {GetClipVertex(from), GetClipVertex(to)};
        for (const Vector4D plane : GuardPlanes)
            for (std::size_t end = 0; end < 2; ++end) {
                if (!ends[end].Position.IsFinite()) return;
                if (Dot(plane, ends[end].Position) >= 0) continue;
                if (!(Dot(plane, ends[1 - end].Position) >= 0)) return;
                ends[end] = Cut(ends[1 - end], ends[end], plane);
            }
        from = Project(ends[0]);
        to = Project(ends[1]);
    }

    const Vector2D step{positions[to].X - positions[from].X, positions[to].Y - positions[from].Y};
    const Vector2D along = m_draw->LineWidth / 2 * (step == Vector2D{} ? Vector2D{1, 0} : step.Normalized());
    const std::uint32_t first = m_vertices->Grow(4);
    for (std::uint32_t i = 0; i < 4; ++i) {
        const std::uint32_t end = i < 2 ? from : to;
        const Vector2D offset = (i < 2 ? -along : along) + (i % 2 ? along : -along).Perpendicular();
        m_vertices->Attributes[first + i] = m_vertices->Attributes[end];
        positions[first + i] = positions[end];
        positions[first + i].X += ToVertexSteps(offset.X);
        positions[first + i].Y += ToVertexSteps(offset.Y);
    }
    m_indices.insert(m_indices.end(), {first, first + 1, first + 2, first + 1, first + 2, first + 3});
}

Vector3D TriangleAssembler::GetModelPosition(std::uint32_t index) const {
    const std::uint32_t own = index - m_firstVertex;
    return m_draw->Set->Packs[own / VertexPack::Size].GetPosition(own % VertexPack::Size);
}

TriangleAssembler::ClipVertex TriangleAssembler::GetClipVertex(std::uint32_t index) const {
    const Vector3D position = GetModelPosition(index);
    return {m_draw->Settings.ClipFromModel * Vector4D{position, 1}, m_vertices->Attributes[index],
            IsOutside(m_vertices->Positions[index]) ? NoIndex : index};
}

// It always goes from the inside out, so two triangles cut the edge that they share at the very same point.
TriangleAssembler::ClipVertex TriangleAssembler::Cut(const ClipVertex& inside, const ClipVertex& outside,
                                                     Vector4D plane) {
    const double depth = Dot(plane, inside.Position);
    const double share = depth / (depth - Dot(plane, outside.Position));
    const double t = share > 0 ? share : 0;  // not NaN
    const auto mix = [t](double from, double to) { return from + (to - from) * t; };
    VertexAttributes attributes{static_cast<float>(mix(inside.Attributes.U, outside.Attributes.U)),
                                static_cast<float>(mix(inside.Attributes.V, outside.Attributes.V)), 0,
                                inside.Attributes.Material};
    for (int shift = 0; shift < 32; shift += 8)
        attributes.Tint |= static_cast<Pixel>(std::lrint(
                               mix(inside.Attributes.Tint >> shift & 255, outside.Attributes.Tint >> shift & 255)))
                           << shift;
    return {MM::Lerp(inside.Position, outside.Position, t), attributes, NoIndex};
}

/// Cutting an enormous triangle can miss the planes by rounding, so the position is held within them.
std::uint32_t TriangleAssembler::Project(const ClipVertex& vertex) {
    if (vertex.Index != NoIndex) return vertex.Index;
    const double inverseW = 1 / std::fmax(vertex.Position.W, 0.5);
    const auto project = [&](double value, double min, double max) {
        return std::fmin(std::fmax(value * inverseW, min), max);
    };
    const std::uint32_t index = m_vertices->Grow(1);
    m_vertices->Positions[index] = {ToVertexSteps(project(vertex.Position.X, -VertexReach, VertexReach)),
                                    ToVertexSteps(project(vertex.Position.Y, -VertexReach, VertexReach)),
                                    static_cast<float>(project(vertex.Position.Z, 0, 1)), static_cast<float>(inverseW)};
    m_vertices->Attributes[index] = vertex.Attributes;
    return index;
}

}  // namespace rostrum
