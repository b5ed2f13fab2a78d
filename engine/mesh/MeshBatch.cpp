#include <rostrum/mesh/MeshBatch.h>

#include "canvas/Triangles.h"
#include "mesh/MeshData.h"

namespace rostrum {
namespace {

/// What a camera and a viewport come to. It is worked out once for all the meshes.
class MeshView {
public:
    MeshView(const Camera3D& camera, const Viewport& viewport, const Rect& pixels, double pixelRatio)
        : m_viewFromWorld(camera.GetViewMatrix()),
          m_projection(camera.GetProjection()),
          m_height(pixels.GetSize().Y),
          m_pixelRatio(pixelRatio) {
        // The rasterizer wants pixels for X and Y, W - Z for Z, and a W of 1 at the near plane. Scaling all four
        // coordinates moves no point.
        const Vector2D centre = pixels.GetCentre(), half = pixels.GetSize() / 2;
        const double s = IsPerspective() ? 1 / m_projection.NearDepth : 1;
        m_clipFromView =
            Matrix4x4{
                {s * half.X, 0, 0, s * centre.X}, {0, -s * half.Y, 0, s * centre.Y}, {0, 0, -s, s}, {0, 0, 0, s}} *
            camera.GetProjectionMatrix(viewport);
    }

    /// The view goes on first, since that is where the great distances of a large world cancel.
    [[nodiscard]] Matrix4x4 GetViewFromModel(const Matrix4x4& worldFromModel) const {
        return m_viewFromWorld * worldFromModel;
    }
    [[nodiscard]] double GetPixelRatio() const { return m_pixelRatio; }
    [[nodiscard]] const Matrix4x4& GetClipFromView() const { return m_clipFromView; }

    /// Lines are drawn a few of their widths nearer than they are, so that they show on a surface that they lie in.
    [[nodiscard]] Matrix4x4 GetClipFromViewForLines(double width) const {
        const double lift = (2 + width) * m_projection.GetHeightAt(1) / m_height;
        return m_clipFromView *
               (IsPerspective() ? Matrix4x4::Scale(1 - std::min(lift, 0.1)) : Matrix4x4::Translation({0, 0, -lift}));
    }

    /// What translucent things are sorted by.
    [[nodiscard]] double GetDistance(Vector3D inView) const {
        if (!inView.IsFinite()) return 0;
        return IsPerspective() ? inView.Length() : inView.Z;
    }

private:
    [[nodiscard]] bool IsPerspective() const { return m_projection.Kind == ProjectionKind::Perspective; }

    Matrix4x4 m_viewFromWorld;
    Matrix4x4 m_clipFromView;
    Projection m_projection;
    double m_height;
    double m_pixelRatio;
};

// A normal is the cross product of two directions in the surface. Crossing the placed axes therefore places normals,
// under any scale or shear. A mirror image reverses every cross product, and `sign` undoes that.
Matrix3x3 GetNormalMatrix(const Matrix4x4& placement, double sign) {
    const double size =
        std::max({placement.GetXAxis().Length(), placement.GetYAxis().Length(), placement.GetZAxis().Length()});
    if (!std::isnormal(size)) return {};
    const Vector3D x = placement.GetXAxis() / size, y = placement.GetYAxis() / size, z = placement.GetZAxis() / size;
    const Vector3D a = sign * Cross(y, z), b = sign * Cross(z, x), c = sign * Cross(x, y);
    return {{a.X, b.X, c.X}, {a.Y, b.Y, c.Y}, {a.Z, b.Z, c.Z}};
}

void RecordMesh(TriangleRecorder& triangles, const MeshView& view, const MeshData& mesh,
                const Matrix4x4& worldFromModel, const MeshOptions& options, const DirectionalLight& light) {
    TriangleDraw draw;
    draw.LineWidth = view.GetPixelRatio();
    draw.Style = options.Wireframe ? TriangleStyle::Wireframe : TriangleStyle::Filled;
    const Matrix4x4 viewFromModel = view.GetViewFromModel(worldFromModel);
    draw.Settings.ClipFromModel =
        (options.Wireframe ? view.GetClipFromViewForLines(draw.LineWidth) : view.GetClipFromView()) * viewFromModel;
    draw.Distance = view.GetDistance(viewFromModel * mesh.Bounds.GetCentre());
    if (options.Lit) {
        draw.Settings.TowardsLight = light.Direction.IsFinite() ? -light.Direction.Normalized() : Vector3D{};
        draw.Settings.Diffuse = light.Diffuse;
        draw.Settings.Ambient = light.Ambient;
    }

    // Backs come before fronts, as they lie behind them.
    const bool mirrored = worldFromModel.Determinant() < 0;
    const Texture plain;
    for (const bool back : {true, false}) {
        if (back && !options.TwoSided) continue;
        draw.Shown = back == mirrored ? Winding::Clockwise : Winding::CounterClockwise;
        if (options.Lit) draw.Settings.NormalMatrix = GetNormalMatrix(worldFromModel, back == mirrored ? 1 : -1);
        for (const MeshData::Piece& piece : mesh.Pieces) {
            const MeshPart& part = mesh.Parts[piece.Part];
            const Texture& picture = options.Picture.IsEmpty() ? part.Picture : options.Picture;
            draw.Set = &piece.Triangles;
            draw.Settings.Tint = (part.Tint * options.Tint).ToPixel();
            triangles.Add(draw, options.Wireframe ? plain : picture, options.Sampling, options.Beyond);
        }
    }
}

}  // namespace

void MeshBatch::Clear() {
    m_meshes.clear();
    m_lines.clear();
}

void MeshBatch::Add(const Mesh& mesh, const Matrix4x4& worldFromModel, const MeshOptions& options) {
    if (!mesh.IsEmpty()) m_meshes.push_back({mesh, worldFromModel, options});
}

void MeshBatch::AddLine(Vector3D from, Vector3D to, Color color, double width) {
    if (width > 0 && MM::IsFinite(width)) m_lines.push_back({from, to, color, width});
}

// Two corners share an edge where their indices differ in one bit.
void MeshBatch::AddEdges(const std::array<Vector3D, 8>& corners, Color color, double width) {
    for (std::size_t i = 0; i < 8; ++i)
        for (const std::size_t bit : {1U, 2U, 4U})
            if ((i & bit) == 0) AddLine(corners[i], corners[i | bit], color, width);
}

void MeshBatch::Draw(Canvas& canvas, const Camera3D& camera) const {
    if (m_meshes.empty() && m_lines.empty()) return;
    const Canvas::Scope picture = canvas.Isolate();
    const Viewport& viewport = canvas.GetViewport();
    const Rect pixels = viewport.GetBounds().Transformed(canvas.GetPixelFromScreen());
    // The viewport is a clip already. Under a blur, what lies just outside it is drawn too.
    std::optional<TriangleRecorder> triangles =
        TriangleRecorder::Start(canvas, Rect{}.Grown(MM::Infinity), TriangleSpace::Deep);
    if (!triangles) return;
    const MeshView view(camera, viewport, pixels, canvas.GetPixelRatio().Y);

    for (const PlacedMesh& placed : m_meshes) {
        const std::shared_ptr<const MeshData>& mesh = placed.Model.m_data;
        triangles->KeepAlive(mesh);
        RecordMesh(*triangles, view, *mesh, placed.WorldFromModel, placed.Options, m_light);
    }

    // Every line is the same one, from 0 to 1 along X, with a placement of its own.
    TriangleSet& unitLine = triangles->MakeSet();
    unitLine.Indices = {unitLine.AddVertex({0, 0, 0}, {}, {}, colors::White),
                        unitLine.AddVertex({1, 0, 0}, {}, {}, colors::White), 0};
    for (const Line& line : m_lines) {
        const double width = std::min(line.Width * viewport.Scale * view.GetPixelRatio(), VertexReach / 8);
        const Matrix4x4 viewFromLine =
            view.GetViewFromModel(Matrix4x4::FromAxes(line.To - line.From, {}, {}, line.From));
        triangles->Add({.Set = &unitLine,
                        .Settings = {.ClipFromModel = view.GetClipFromViewForLines(width) * viewFromLine,
                                     .Tint = line.Tint.ToPixel()},
                        .Style = TriangleStyle::FirstEdge,
                        .LineWidth = width,
                        .Distance = view.GetDistance(viewFromLine * Vector3D{0.5, 0, 0})},
                       {}, Filter::Linear, Extend::Clamp);
    }
}

}  // namespace rostrum
