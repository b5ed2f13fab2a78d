#include "canvas/Recorder.h"
#include "core/Fail.h"

namespace rostrum {

bool Recorder::StartTriangles(const Rect& pixels, bool hasDepth) {
    Command& command = NewCommand();
    if (pixels.IsEmpty() || !SetBounds(command, ToFixedBox(pixels).GetPixelsByCentre())) return false;
    TriangleDraws& triangles = List.Triangles;
    command.Shape = ShapeKind::Triangles;
    command.Geometry = static_cast<std::uint32_t>(triangles.Passes.size());
    List.Commands.Keep(1);
    const auto firstDraw = static_cast<std::uint32_t>(triangles.Draws.size());
    triangles.Passes.push_back({firstDraw, firstDraw, static_cast<std::uint32_t>(triangles.Surfaces.size()),
                                command.Bounds.Unpack().ToRect(),
                                hasDepth || command.Blend == BlendMode::Over || command.Blend == BlendMode::Copy});
    return true;
}

void Recorder::AddTriangles(TriangleDraw draw, const Texture& texture, Filter filter, Extend beyond) {
    if (!draw.Settings.ClipFromModel.IsFinite()) return;
    TriangleDraws& triangles = List.Triangles;
    TrianglePass& pass = triangles.Passes.back();
    Surface surface;
    if (!texture.IsEmpty())
        surface = {List.Textures[Use(texture, texture.GetData()->LevelCount - 1)].Picture.get(), filter,
                   beyond == Extend::Repeat};
    const std::size_t count = triangles.Surfaces.size() - pass.FirstSurface;
    if (count == 0 || triangles.Surfaces.back() != surface) {
        if (count == MaxSurfaces)
            Fail("a batch of meshes changes texture over {} times; add those that share one together", MaxSurfaces);
        triangles.Surfaces.push_back(surface);
    }
    draw.Settings.Surface = static_cast<std::uint32_t>(triangles.Surfaces.size() - 1 - pass.FirstSurface);
    draw.Settings.TextureSize = texture.GetSize();
    triangles.Draws.push_back(draw);
    ++pass.EndDraw;
}

// In the plane every vertex has a W and a nearness of 1. The depth test then lets each triangle over those before it.
void Canvas::DrawTriangles(std::span<const Vertex2D> vertices, std::span<const std::uint32_t> indices,
                           const TriangleOptions& options) {
    CheckTriangleIndices(indices, vertices.size(), "Canvas::DrawTriangles");
    const Matrix3x3& m = GetPixelFromLocal();
    Rect pixels = Rect::Empty();
    for (const Vertex2D& vertex : vertices) {
        const Vector2D pixel = m * vertex.Position;
        if (!pixel.IsFinite() || !vertex.TexCoord.IsFinite()) return;
        pixels = pixels.Including(pixel);
    }
    // The margin is for rounding the vertices.
    if (!m_recorder->StartTriangles(pixels.Grown(1.0 / VertexSteps), false)) return;

    TriangleSet& set = m_recorder->List.Triangles.AddSet();
    for (const Vertex2D& vertex : vertices) set.AddVertex({vertex.Position, 1}, {}, vertex.TexCoord, vertex.Tint);
    set.Indices.assign(indices.begin(), indices.end());
    m_recorder->AddTriangles({.Set = &set, .Settings = {.ClipFromModel = Matrix4x4::FromPlane(m)}}, options.Picture,
                             options.Sampling, options.Beyond);
}

}  // namespace rostrum
