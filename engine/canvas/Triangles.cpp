#include "canvas/Triangles.h"

#include "canvas/Groups.h"
#include "core/Fail.h"

namespace rostrum {

std::optional<TriangleRecorder> TriangleRecorder::Start(Canvas& canvas, const Rect& pixels, TriangleSpace space) {
    Recorder& recorder = Recorder::Of(canvas);
    Command& command = recorder.StartCommand();
    if (pixels.IsEmpty() || !recorder.SetBounds(command, GetPixelsByCentre(ToFixed(pixels)))) return std::nullopt;
    TriangleDraws& triangles = recorder.List.Triangles;
    command.Shape = ShapeKind::Triangles;
    command.Geometry = static_cast<std::uint32_t>(triangles.Commands.size());
    const auto firstDraw = static_cast<std::uint32_t>(triangles.Draws.size());

    triangles.Commands.push_back({.FirstDraw = firstDraw,
                                  .EndDraw = firstDraw,
                                  .FirstMaterial = static_cast<std::uint32_t>(triangles.Materials.size()),
                                  .Bounds = command.GetBounds(),
                                  .Space = space,
                                  .OpaqueOccludes = space == TriangleSpace::Deep || OpaqueReplaces(command.Blend)});
    recorder.List.Commands.Commit(1);
    return TriangleRecorder(recorder);
}

TriangleSet& TriangleRecorder::MakeSet() { return m_recorder->List.Triangles.AddSet(); }

void TriangleRecorder::KeepAlive(const std::shared_ptr<const void>& owner) {
    std::vector<std::shared_ptr<const void>>& owners = m_recorder->List.Triangles.Owners;
    if (owners.empty() || owners.back() != owner) owners.push_back(owner);
}

void TriangleRecorder::Add(TriangleDraw draw, const Texture& texture, Filter filter, Extend beyond) {
    ROSTRUM_ASSERT(m_recorder->List.Commands.GetLast().Shape == ShapeKind::Triangles);
    if (!draw.Settings.ClipFromModel.IsFinite()) return;
    TriangleDraws& triangles = m_recorder->List.Triangles;
    TriangleCommand& owner = triangles.Commands.back();
    RecordedMaterial material;
    if (!texture.IsEmpty())
        material = {m_recorder->UseTexture(texture, texture.GetData()->GetDeepestLevel()), filter, beyond,
                    owner.Space == TriangleSpace::Flat};
    const std::size_t count = triangles.Materials.size() - owner.FirstMaterial;
    if (count == 0 || triangles.Materials.back() != material) {
        if (count == MaxMaterials)
            Fail("a batch of meshes changes texture over {} times; add those that share one together", MaxMaterials);
        triangles.Materials.push_back(material);
    }
    draw.Settings.Material = static_cast<std::uint32_t>(triangles.Materials.size() - 1 - owner.FirstMaterial);
    draw.Settings.TextureSize = texture.GetSize();
    triangles.Draws.push_back(draw);
    ++owner.EndDraw;
}

// In the plane every vertex has a W and a depth of 1. The depth test then lets each triangle over those before it.
void Canvas::DrawTriangles(std::span<const Vertex2D> vertices, std::span<const std::uint32_t> indices,
                           const TriangleOptions& options) {
    CheckTriangleIndices(indices, vertices.size(), "Canvas::DrawTriangles");
    if (IsUnbounded(GetBlendMode())) return DrawAsGroup(*this, [&] { DrawTriangles(vertices, indices, options); });
    const Matrix3x3& pixelFromLocal = GetPixelFromLocal();
    Rect pixels = Rect::Empty();
    for (const Vertex2D& vertex : vertices) {
        const Vector2D pixel = pixelFromLocal * vertex.Position;
        if (!pixel.IsFinite() || !vertex.TexCoord.IsFinite()) return;
        pixels = pixels.Including(pixel);
    }
    constexpr double Rounding = 1.0 / VertexSteps;
    std::optional<TriangleRecorder> triangles =
        TriangleRecorder::Start(*this, pixels.Grown(Rounding), TriangleSpace::Flat);
    if (!triangles) return;

    TriangleSet& set = triangles->MakeSet();
    for (const Vertex2D& vertex : vertices) set.AddVertex({vertex.Position, 1}, {}, vertex.TexCoord, vertex.Tint);
    set.Indices.assign(indices.begin(), indices.end());
    triangles->Add({.Set = &set, .Settings = {.ClipFromModel = Matrix4x4::FromPlane(pixelFromLocal)}}, options.Picture,
                   options.Sampling, options.Beyond);
}

}  // namespace rostrum
