// The meshes that need no file.
#include <rostrum/mesh/Mesh.h>

#include <algorithm>

namespace rostrum {
namespace {

/// A square that shows the whole texture `repeats` times each way, upright to a camera that has these axes.
void AddSquare(MeshPart& part, Vector3D centre, const Basis& seenBy, double side, double repeats) {
    const auto first = static_cast<std::uint32_t>(part.Vertices.size());
    for (const Vector2D corner : {Vector2D{0, 0}, Vector2D{1, 0}, Vector2D{1, 1}, Vector2D{0, 1}})
        part.Vertices.push_back(
            {centre + side * seenBy.ToWorld({corner.X - 0.5, 0.5 - corner.Y, 0}), -seenBy.Look, repeats * corner});
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) part.Indices.push_back(first + corner);
}

}  // namespace

Mesh Mesh::Cube(double side) {
    MeshPart part;
    for (const Vector3D axis : {Vector3D::s_basisVectorX, Vector3D::s_basisVectorY, Vector3D::s_basisVectorZ})
        for (const Vector3D normal : {axis, -axis})
            AddSquare(part, side / 2 * normal, Basis::LookingAlong(-normal), side, 1);
    return {std::move(part.Vertices), std::move(part.Indices)};
}

Mesh Mesh::Plane(double side, double repeats) {
    MeshPart part;
    AddSquare(part, {}, Basis::LookingAlong({0, -1, 0}), side, repeats);
    return {std::move(part.Vertices), std::move(part.Indices)};
}

// A grid of latitudes and longitudes. Its first and last columns meet at the back, at exactly the same places.
Mesh Mesh::Sphere(double radius, int segments) {
    const auto columns = static_cast<std::uint32_t>(std::clamp(segments, 3, 2048));
    const std::uint32_t rows = (columns + 1) / 2;
    MeshPart part;
    for (std::uint32_t row = 0; row <= rows; ++row)
        for (std::uint32_t column = 0; column <= columns; ++column) {
            const Vector2D share{1.0 * column / columns, 1.0 * row / rows};
            const Vector3D normal = Vector3D::FromAngles(90 + 360 * share.X, 90 - 180 * share.Y);
            part.Vertices.push_back({radius * normal, normal, share});
            if (row == rows || column == columns) continue;

            // At a pole, one side of the cell has no length and one of its triangles no area.
            const std::uint32_t here = row * (columns + 1) + column, below = here + columns + 1;
            if (row > 0) part.Indices.insert(part.Indices.end(), {here, here + 1, below + 1});
            if (row + 1 < rows) part.Indices.insert(part.Indices.end(), {here, below + 1, below});
        }
    return {std::move(part.Vertices), std::move(part.Indices)};
}

}  // namespace rostrum
