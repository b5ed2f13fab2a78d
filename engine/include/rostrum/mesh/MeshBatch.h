#pragma once

#include <rostrum/camera/Camera3D.h>
#include <rostrum/mesh/Mesh.h>
#include <rostrum/render/Canvas.h>

#include <vector>

namespace rostrum {

/// Light from far away, as the sun's is. A vertex gets Ambient, plus Diffuse times the cosine of the light's angle to
/// its normal.
struct DirectionalLight {
    Vector3D Direction{0.4, -0.8, 0.45};  ///< The way that it travels, in the world. Of any length.
    Color Diffuse{175, 175, 175};
    Color Ambient{80, 80, 80};
};

struct MeshOptions {
    Color Tint = colors::White;  ///< Multiplies the mesh's own colours. An alpha below 255 lets things show through.
    Texture Picture = {};        ///< If not empty, it takes the place of the mesh's own textures.
    Filter Sampling = Filter::Linear;
    Extend Beyond = Extend::Repeat;
    bool Lit = true;         ///< If not, the colours are shown as they are.
    bool TwoSided = false;   ///< Draws the backs of triangles too.
    bool Wireframe = false;  ///< Draws only the edges, one pixel wide and with no texture.
};

/// Meshes and lines placed in one world, where the nearer hide the farther. Keep it between frames: fill it once, or
/// clear and refill it, and draw it through as many cameras as you like.
class MeshBatch {
public:
    /// Forgets the meshes and lines. Keeps the light and the memory.
    void Clear();

    /// A placement that is not finite draws nothing.
    void Add(const Mesh& mesh, const Matrix4x4& worldFromModel = {}, const MeshOptions& options = {});
    /// Unlit. The width is in the viewport's pixels, at any depth.
    void AddLine(Vector3D from, Vector3D to, Color color, double width = 1);
    /// The twelve edges between the corners from Box::GetCorners or Camera3D::GetFrustumCorners.
    void AddEdges(const std::array<Vector3D, 8>& corners, Color color, double width = 1);

    void SetLight(const DirectionalLight& light) { m_light = light; }
    [[nodiscard]] const DirectionalLight& GetLight() const { return m_light; }

    /// Fills the canvas's viewport with what `camera` sees, over all that was drawn before. Each call has a depth
    /// buffer of its own. The canvas's clips and group apply, and its blend mode takes the batch as one picture. Its
    /// 2D camera and transform play no part.
    void Draw(Canvas& canvas, const Camera3D& camera) const;

private:
    struct PlacedMesh {
        Mesh Model;
        Matrix4x4 WorldFromModel;
        MeshOptions Options;
    };
    struct Line {
        Vector3D From;
        Vector3D To;
        Color Tint;
        double Width;
    };

    std::vector<PlacedMesh> m_meshes;
    std::vector<Line> m_lines;
    DirectionalLight m_light;
};

}  // namespace rostrum
