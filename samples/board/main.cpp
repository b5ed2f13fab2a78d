// An endless whiteboard of 10,000 linked notes. Drag to pan, right-drag to turn, and roll the wheel to zoom.
// Click or Shift-drag to select, and drag notes to move them. Double-click or Enter types in one, until Esc.
// N makes a note, L links and Delete deletes. F shows everything, and Home goes back.
// Nothing is saved: when the window closes, the selected notes are printed.
#include "Board.h"

int main(int argc, char** argv) {
    using namespace board;
    Window window("Board", argc, argv, {.Background = Background, .EscapeCloses = false});
    Board whiteboard(window);
    while (auto frame = window.NextFrame()) {
        whiteboard.Update(frame->GetInput(), frame->DeltaSeconds);
        whiteboard.Draw(frame->GetCanvas(), frame->GetInput());
        if (!whiteboard.IsMoving()) window.WaitForInput();
    }
    for (const Note* note : whiteboard.GetSelection()) WriteStandardOutput(note->GetText() + '\n');
}
