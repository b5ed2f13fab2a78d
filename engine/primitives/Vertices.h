// The vertices of triangles, as the canvas records them and the rasterizer's vertex stage reads them.
#pragma once

#include <rostrum/image/Color.h>
#include <rostrum/math/Matrix4x4.h>

#include <cstdint>

namespace rostrum {

/// Vertices lie on a grid of 1/256 pixel, so that whether a pixel is inside a triangle is a question about integers.
inline constexpr int VertexBits = 8;
inline constexpr int VertexSteps = 1 << VertexBits;

/// The guard band. Triangles are cut only where they reach this many pixels from the frame's corner.
inline constexpr double VertexReach = 1 << 17;

/// The most materials that the triangles of one command may have between them.
inline constexpr std::uint32_t MaxMaterials = 1U << 20;

/// Sixteen vertices, field by field, so that a vector loads one field of several.
struct VertexPack {
    static constexpr int Size = 16;

    double X[Size], Y[Size], Z[Size];
    float NormalX[Size], NormalY[Size], NormalZ[Size];
    float U[Size], V[Size];
    Pixel Tint[Size];

    [[nodiscard]] Vector3D GetPosition(std::size_t i) const { return {X[i], Y[i], Z[i]}; }
};

/// What is the same for all the vertices of one draw. By default they are not lit.
struct VertexSettings {
    /// In clip space, (X, Y) / W is in the frame's pixels and Z / W is *reversed depth*: 1 at the near plane and 0 at
    /// the far one, which puts far things where floats are densest. In view, W is at least 1.
    Matrix4x4 ClipFromModel;
    Matrix3x3 NormalMatrix;  ///< Turns a normal into the world, at a length of about 1 or less.
    Vector3D TowardsLight;   ///< In the world, of length 1.
    Color Diffuse = colors::Black;
    Color Ambient = colors::White;
    Pixel Tint = colors::White.ToPixel();
    Vector2D TextureSize;
    std::uint32_t Material = 0;
};

}  // namespace rostrum
