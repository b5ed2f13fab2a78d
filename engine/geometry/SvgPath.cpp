// Builds a path from SVG path data.
//
// The data is a list of commands, each a letter and its numbers. A capital's points are absolute, and a small letter's
// count from where the pen stands. Further numbers repeat the command, except that those after a move are lines.
#include <rostrum/geometry/Path.h>

#include <utility>

#include "geometry/SvgScanner.h"

namespace rostrum {
namespace {

class SvgInterpreter {
public:
    SvgInterpreter(paths::SvgScanner& scanner, Path& path) : m_scanner(scanner), m_path(path) {}

    /// Adds one segment to the path.
    void Step() {
        ReadCommand();
        const Handles before = std::exchange(m_handles, {});
        switch (m_command) {
            case 'M': Move(); break;
            case 'L': Line(ReadPoint()); break;
            case 'H': Line({GetOrigin().X + m_scanner.ReadNumber(), m_pen.Y}); break;
            case 'V': Line({m_pen.X, GetOrigin().Y + m_scanner.ReadNumber()}); break;
            case 'C': Cubic(ReadPoint()); break;
            case 'S': Cubic(m_pen + before.Cubic); break;
            case 'Q': Quadratic(ReadPoint()); break;
            case 'T': Quadratic(m_pen + before.Quadratic); break;
            case 'A': Arc(); break;
            default: Close(); break;
        }
    }

private:
    /// From the last control point to the pen, or zero if the last segment was of another kind. S and T put their
    /// first control point as far beyond the pen, which makes the join smooth.
    struct Handles {
        Vector2D Cubic;
        Vector2D Quadratic;
    };

    void ReadCommand() {
        const bool isFirst = m_path.IsEmpty();
        if (!isFirst && m_command != 'Z' && m_scanner.IsAtNumber()) {
            if (m_command == 'M') m_command = 'L';
            return;
        }
        const char letter = isFirst ? m_scanner.ReadLetter("Mm", "M or m to start the path")
                                    : m_scanner.ReadLetter("MmLlHhVvCcSsQqTtAaZz", "a command, one of MLHVCSQTAZ");
        m_isRelative = letter >= 'a';
        m_command = m_isRelative ? static_cast<char>(letter - 'a' + 'A') : letter;
    }

    [[nodiscard]] Vector2D GetOrigin() const { return m_isRelative ? m_pen : Vector2D{}; }
    Vector2D ReadPoint() { return GetOrigin() + m_scanner.ReadPair(); }

    void Move() {
        m_pen = ReadPoint();
        m_contourStart = m_pen;
        m_path.MoveTo(m_pen);
    }

    void Line(Vector2D end) {
        m_pen = end;
        m_path.LineTo(end);
    }

    void Cubic(Vector2D control1) {
        const Vector2D control2 = ReadPoint();
        m_pen = ReadPoint();
        m_handles.Cubic = m_pen - control2;
        m_path.CubicTo(control1, control2, m_pen);
    }

    void Quadratic(Vector2D control) {
        m_pen = ReadPoint();
        m_handles.Quadratic = m_pen - control;
        m_path.QuadraticTo(control, m_pen);
    }

    void Arc() {
        EllipticalArc arc;
        arc.Radii = m_scanner.ReadPair();
        arc.Degrees = m_scanner.ReadNumber();
        arc.IsLarge = m_scanner.ReadFlag();
        arc.IsPositive = m_scanner.ReadFlag();
        m_pen = ReadPoint();
        m_path.EllipticalArcTo(m_pen, arc);
    }

    void Close() {
        m_pen = m_contourStart;
        m_path.Close();
    }

    paths::SvgScanner& m_scanner;
    Path& m_path;
    char m_command = 'M';  ///< Always the capital.
    bool m_isRelative = false;
    Vector2D m_pen;
    Vector2D m_contourStart;
    Handles m_handles;
};

}  // namespace

Path Path::FromSvg(std::string_view data) {
    Path path;
    paths::SvgScanner scanner(data);
    SvgInterpreter interpreter(scanner, path);
    while (!scanner.IsAtEnd()) {
        const std::size_t place = scanner.GetPlace();
        interpreter.Step();
        if (!path.m_finite) scanner.FailAt(place, "a segment whose points fit a double");
    }
    return path;
}

}  // namespace rostrum
