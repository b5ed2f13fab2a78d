#include <rostrum/tilemap/MapGrid.h>

#include <cstdlib>

#include "tilemap/Lattice.h"

namespace rostrum {
namespace {

/// A little past the last cell of any map, and far from overflowing.
constexpr int FurthestSlot = 4 * MaxCellDistance;

int FloorToSlot(double value) {
    return value > -FurthestSlot ? static_cast<int>(std::floor(std::min<double>(value, FurthestSlot))) : -FurthestSlot;
}

Rect GetSlotBounds(const Lattice& lattice, Slot slot) {
    const Vector2D steps{lattice.GetStepsAcross(slot.Column, slot.Row), slot.Row}, step = lattice.GetStep();
    const Vector2D topLeft{lattice.GetOrigin().X + steps.X * step.X, 0 - steps.Y * step.Y};
    return Rect::FromCorners(topLeft, topLeft + Vector2D{lattice.GetCellBox().Right, -lattice.GetCellBox().Bottom});
}

// The factor by which a hexagon must grow to reach `point`: 1 on its outline. With its tips on the v axis, and u and v
// running from 0 to 1 across half its box, it is bounded by u = 1 and by the slope v + (1 - side / height) u = 1.
// A diamond is a hexagon whose side is 0.
double MeasureInHexagons(const MapGrid& grid, const Rect& box, Vector2D point) {
    const Vector2D size = box.GetSize(), away = 2 * (point - box.GetCentre());
    double u = std::abs(away.X) / size.X, v = std::abs(away.Y) / size.Y;
    if (grid.StaggerColumns) std::swap(u, v);
    const double side = grid.Orientation == MapOrientation::Hexagonal ? grid.HexSide : 0;
    return std::max(u, v + (1 - side / (grid.StaggerColumns ? size.X : size.Y)) * u);
}

}  // namespace

bool MapGrid::Contains(Cell cell) const {
    if (Infinite) return std::min(cell.X, cell.Y) >= -MaxCellDistance && std::max(cell.X, cell.Y) <= MaxCellDistance;
    return cell.X >= 0 && cell.X < Columns && cell.Y >= 0 && cell.Y < Rows;
}

Rect MapGrid::GetCellBounds(Cell cell) const {
    const Lattice lattice(*this);
    const auto clamp = [](int index) { return std::clamp(index, -FurthestSlot, FurthestSlot); };
    return GetSlotBounds(lattice, lattice.ToSlot({clamp(cell.X), clamp(cell.Y)}));
}

Cell MapGrid::WorldToCell(Vector2D point) const {
    const Lattice lattice(*this);
    const double across = (point.X - lattice.GetOrigin().X) / lattice.GetStep().X;
    const int row = FloorToSlot(-point.Y / lattice.GetStep().Y);
    if (!lattice.HasShiftedRows()) return {FloorToSlot(across), row};

    // The boxes of four slots can hold the point. Their shapes do not overlap.
    const int column = FloorToSlot(across / 2);
    Slot nearest{column, row};
    double least = MM::Infinity;
    for (const Slot slot : {nearest, Slot{column - 1, row}, Slot{column, row - 1}, Slot{column - 1, row - 1}}) {
        const double distance = MeasureInHexagons(*this, GetSlotBounds(lattice, slot), point);
        if (distance < least) nearest = slot;
        least = std::min(least, distance);
    }
    return lattice.ToCell(nearest);
}

}  // namespace rostrum
