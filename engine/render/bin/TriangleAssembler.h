// Takes draws through the vertex stage, drops what cannot be seen, and cuts what reaches too far.
#pragma once

#include "canvas/DrawList.h"
#include "raster/triangles/Cull.h"

namespace rostrum {

/// Vertices that have been through the vertex stage. The vectors never shrink, so that refilling them writes each once.
struct ScreenVertices {
    std::vector<VertexPosition> Positions;
    std::vector<VertexAttributes> Attributes;
    std::uint32_t Count = 0;

    /// Adds `count` vertices, unset, and returns the index of the first.
    std::uint32_t Grow(std::size_t count);
};

/// Makes screen triangles of draws. It is scratch memory, one to a thread.
class alignas(64) TriangleAssembler {
public:
    /// Forgets the triangles so far. The vertices of those that follow go to `vertices`.
    void Start(ScreenVertices& vertices);
    /// Adds the triangles of `draw` that may cover a pixel of `bounds`.
    void Add(const TriangleDraw& draw, PixelBox bounds);
    [[nodiscard]] std::span<const KeptTriangle> GetTriangles() const { return {m_triangles.data(), m_count}; }

private:
    using Corners = std::array<std::uint32_t, 3>;
    using Edge = std::array<std::uint32_t, 2>;

    /// A corner of something that is being cut.
    struct ClipVertex {
        Vector4D Position;
        VertexAttributes Attributes;
        std::uint32_t Index;  ///< In the screen vertices, or NoIndex if it is not there yet.
    };

    void AddOutline(Corners corners);
    void AddEdges();
    void AddCut(Corners corners);
    void AddLine(std::uint32_t from, std::uint32_t to);
    void AddFilled(Corners corners);
    void Keep(std::uint32_t firstVertex, std::span<const std::uint32_t> indices, Winding shown, PixelBox bounds);

    [[nodiscard]] Vector3D GetModelPosition(std::uint32_t index) const;
    [[nodiscard]] ClipVertex GetClipVertex(std::uint32_t index) const;
    [[nodiscard]] static ClipVertex Cut(const ClipVertex& inside, const ClipVertex& outside, Vector4D plane);
    std::uint32_t Project(const ClipVertex& vertex);

    ScreenVertices* m_vertices = nullptr;
    const TriangleDraw* m_draw = nullptr;
    std::uint32_t m_firstVertex = 0;  ///< Of the draw.
    std::vector<KeptTriangle> m_triangles;
    std::size_t m_count = 0;
    std::vector<std::uint32_t> m_indices;  ///< The triangles that a draw was cut into, or that make up its lines.
    std::vector<Edge> m_edges;             ///< Those of a wireframe.
    std::vector<ClipVertex> m_polygon, m_kept;
};

}  // namespace rostrum
