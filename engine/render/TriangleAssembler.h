// Takes draws through the vertex stage, drops what cannot be seen, and cuts what reaches too far.
#pragma once

#include "render/DrawList.h"

namespace rostrum {

/// Vertices that have been through the vertex stage. The vectors never shrink, so that refilling them writes each once.
struct ScreenVertices {
    std::vector<VertexPlace> Places;
    std::vector<VertexLook> Looks;
    std::uint32_t Count = 0;

    /// Makes room for more, and returns the index of the first.
    std::uint32_t Grow(std::size_t count);
};

/// Tiles of the frame, from Left and Top to Right and Bottom, those included.
struct TileRange {
    std::uint16_t Left, Top, Right, Bottom;
};

struct AssembledTriangle {
    ScreenTriangle Triangle;
    TileRange Tiles;
};

/// It is working memory, one to a thread.
class TriangleAssembler {
public:
    /// Forgets the triangles so far. The vertices of those that follow go to `vertices`.
    void Start(ScreenVertices& vertices);
    /// Adds the triangles of `draw` that may cover a pixel of `bounds`.
    void Add(const TriangleDraw& draw, const Rect& bounds);
    [[nodiscard]] std::span<const AssembledTriangle> GetTriangles() const { return {m_triangles.data(), m_count}; }

private:
    using Corners = std::array<std::uint32_t, 3>;

    /// A corner of something that is being cut.
    struct ClipVertex {
        Vector4D Position;
        VertexLook Look;
        std::uint32_t Index;  ///< In the screen vertices, or NoIndex if it has no place there yet.
    };

    void AddFilled();
    void AddOutline(Corners corners);
    void AddCut(Corners corners);
    void AddLine(std::uint32_t from, std::uint32_t to);
    void Emit(Corners corners, Winding shown);
    void MakeRoom(std::size_t triangles);

    [[nodiscard]] ClipVertex GetClipVertex(std::uint32_t index) const;
    [[nodiscard]] static ClipVertex Cut(const ClipVertex& inside, const ClipVertex& outside, Vector4D plane);
    std::uint32_t Place(const ClipVertex& vertex);

    ScreenVertices* m_vertices = nullptr;
    const TriangleDraw* m_draw = nullptr;
    std::uint32_t m_firstVertex = 0;  ///< Of the draw.
    PixelBox m_bounds{};
    std::vector<AssembledTriangle> m_triangles;
    std::size_t m_count = 0;
    std::vector<std::uint32_t> m_facing;
    std::vector<ClipVertex> m_polygon, m_kept;
};

}  // namespace rostrum
