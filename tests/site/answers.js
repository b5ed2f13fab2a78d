/**
 * For each lesson: a solution as a learner might write it, the words to change for a mistake, and that mistake's name.
 * @type {Record<string, [solution: string, right: string, wrong: string, name: string]>}
 */
export const answers = {
    "01-pixels": ["return {column + 0.5 - width / 2.0, -(row + 0.5 - height / 2.0)};", "-(row", "(row", "flipped Y"],
    "02-vectors": [
        "if (Distance(from, target) <= step) return target; return from + step * (target - from).Normalized();",
        "<= step",
        "== 0",
        "overshoots",
    ],
    "03-dot-and-cross": [
        "Vector2D f = facing.Normalized(), d = thief - guard; return {Dot(f, d), Cross(f, d)};",
        "Cross(f, d)",
        "Cross(d, f)",
        "wrong order",
    ],
    "04-angles": [
        "double a = MM::ToRadians(degrees), c = std::cos(a), s = std::sin(a); return {c * point.X - s * point.Y, s * point.X + c * point.Y};",
        "MM::ToRadians",
        "",
        "radians",
    ],
    "05-matrices": [
        "return {m.A * v.X + m.B * v.Y, m.C * v.X + m.D * v.Y};",
        "B * v.Y, m.C",
        "C * v.Y, m.B",
        "transposed",
    ],
    "06-order": [
        "return worldFromParent * Matrix3x3::Translation(position) * Matrix3x3::Rotation(degrees) * Matrix3x3::Scale(scale);",
        "worldFromParent * ",
        "",
        "parent forgotten",
    ],
    "07-camera": [
        "return Matrix3x3::Scale(zoom) * Matrix3x3::Rotation(-degrees) * Matrix3x3::Translation(-position);",
        "(zoom) * Matrix3x3::Rotation(-",
        "(1 / zoom) * Matrix3x3::Rotation(",
        "transposed.*Mistake: zoom inverted",
    ],
    "08-picking": [
        "Vector2D v = (pixel - screenSize / 2) / zoom; return position + Vector2D{v.X, -v.Y}.Rotated(degrees);",
        ".Rotated(degrees)",
        "",
        "rotation ignored",
    ],
    "09-triangles": [
        "return Vector3D{Cross(c - b, p - b), Cross(a - c, p - c), Cross(b - a, p - a)} / Cross(b - a, c - a);",
        " / Cross(b - a, c - a)",
        "",
        "not divided",
    ],
    "10-textures": [
        `auto mix = [&](auto get) { return MM::Lerp(MM::Lerp(get(topLeft), get(topRight), between.X), MM::Lerp(get(bottomLeft), get(bottomRight), between.X), between.Y); };
        double alpha = mix([](Texel t) { return t.Alpha; });
        return mix([](Texel t) { return t.Rgb * t.Alpha; }) + background * (1 - alpha);`,
        "t.Rgb * t.Alpha; })",
        "t.Rgb; }) * alpha",
        "dark fringe",
    ],
    "11-time": [
        "return camera + (target - camera) * (1 - std::exp(-rate * seconds));",
        "1 - std::exp(-rate * seconds)",
        "rate * seconds",
        "linear in time",
    ],
    "12-3d": [
        `Vector3D look = (target - eye).Normalized(), right = Cross(Vector3D{0, 1, 0}, look).Normalized(), d = point - eye;
        return Vector2D{Dot(right, d), Dot(Cross(look, right), d)} * focalLength / Dot(look, d);`,
        "Dot(look, d)",
        "d.Length()",
        "distance, not depth",
    ],
    "13-coverage": [
        "return (to.Y - from.Y) * std::clamp(column + 1 - (from.X + to.X) / 2, 0.0, 1.0);",
        "(to.Y - from.Y)",
        "std::abs(to.Y - from.Y)",
        "sign dropped",
    ],
    "14-occlusion": [
        `Blocks touched = Columns(left / 4, (right + 3) / 4), filled = Columns((left + 3) / 4, right / 4);
        return {visible & touched, isOpaque ? visible & ~filled : visible};`,
        "~filled",
        "~touched",
        "edges hide",
    ],
};
