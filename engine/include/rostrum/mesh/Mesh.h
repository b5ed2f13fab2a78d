#pragma once

#include <rostrum/image/Texture.h>
#include <rostrum/math/Box.h>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace rostrum {

struct MeshData;

struct MeshVertex {
    Vector3D Position;
    Vector3D Normal = {};    ///< Out of the surface, of any length. If zero, it is worked out from the faces round it.
    Vector2D TexCoord = {};  ///< (0, 0) is the texture's top left corner and (1, 1) its bottom right.
    Color Tint = colors::White;
};

/// Triangles of one material.
struct MeshPart {
    std::vector<MeshVertex> Vertices;
    std::vector<std::uint32_t> Indices;  ///< Three to a triangle, clockwise as seen from its front.
    Color Tint = colors::White;          ///< Multiplies the vertices' tints and the picture.
    Texture Picture = {};
};

/// A model made of triangles, ready to be drawn by a MeshBatch. A cheap, shared handle to data that never changes.
class Mesh {
public:
    /// No triangles: it draws nothing.
    Mesh() = default;
    /// Throws an Error for an index out of range, a triangle with a corner missing, or a number that is not finite.
    explicit Mesh(std::vector<MeshPart> parts);
    Mesh(std::vector<MeshVertex> vertices, std::vector<std::uint32_t> indices);

    /// Centred on the origin. Each face shows the whole texture.
    [[nodiscard]] static Mesh Cube(double side = 1);
    /// Centred on the origin, with `segments` round the equator (3 to 2048). The texture wraps it as a world map does.
    [[nodiscard]] static Mesh Sphere(double radius = 0.5, int segments = 32);
    /// A square of ground, centred on the origin and facing +Y. The texture fits `repeats` times along each side.
    [[nodiscard]] static Mesh Plane(double side = 1, double repeats = 1);

    /// As they were given, but with every normal filled in and of length 1.
    [[nodiscard]] std::span<const MeshPart> GetParts() const;
    [[nodiscard]] std::size_t GetTriangleCount() const;
    [[nodiscard]] Box GetBounds() const;
    [[nodiscard]] bool IsEmpty() const { return GetTriangleCount() == 0; }

    /// True for copies of one handle.
    friend bool operator==(const Mesh&, const Mesh&) = default;

private:
    friend class MeshBatch;
    std::shared_ptr<const MeshData> m_data;
};

}  // namespace rostrum
