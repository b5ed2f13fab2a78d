#pragma once

#include <rostrum/math/Vector3D.h>

namespace rostrum {

/// Which way something faces in space: three axes of length 1, at right angles, with Right × Up = Look.
struct Basis {
    Vector3D Right{1, 0, 0};
    Vector3D Up{0, 1, 0};
    Vector3D Look{0, 0, 1};

    /// Faces along `direction`, with Up as near to `up` as can be. Neither needs length 1. Any input gives a true
    /// basis: no direction means +Z, and looking along `up` keeps Right as near to +X as can be.
    //
    // Right is at right angles to both `up` and Look, which is what a cross product finds. A second one finds Up.
    [[nodiscard]] static Basis LookingAlong(Vector3D direction, Vector3D up = {0, 1, 0}) {
        Vector3D look = direction.Normalized();
        if (!(look.LengthSquared() > 0)) look = Vector3D::s_basisVectorZ;
        Vector3D right = Cross(up.Normalized(), look);
        if (!(right.Length() > 1e-12)) right = std::abs(look.X) < 0.9 ? Vector3D{1, 0, 0} : Vector3D{0, 0, -look.X};
        const Vector3D trueUp = Cross(look, right).Normalized();
        return {Cross(trueUp, look), trueUp, look};
    }

    /// X steps to the right, Y up and Z ahead.
    [[nodiscard]] constexpr Vector3D ToWorld(Vector3D local) const {
        return local.X * Right + local.Y * Up + local.Z * Look;
    }
    /// How far `world` reaches along each axis. It undoes ToWorld.
    [[nodiscard]] constexpr Vector3D ToLocal(Vector3D world) const {
        return {Dot(Right, world), Dot(Up, world), Dot(Look, world)};
    }

    friend constexpr bool operator==(const Basis&, const Basis&) = default;
};

}  // namespace rostrum
