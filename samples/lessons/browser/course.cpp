// course N: any lesson's program, for the site. They are one download, which the browser keeps from page to page.
#include "browser/Remote.h"
#include "programs/Programs.h"

namespace rostrum::lessons {
namespace {

int CountEdits() { return EM_ASM_INT(return Module.imports.countEdits()); }

template <class Signature>
void RunInPage(Window& window, void (*program)(Window&, Yours<Signature>)) {
    program(window, {Remote<Signature>::Call, CountEdits});
}

}  // namespace
}  // namespace rostrum::lessons

int main(int argc, char** argv) {
    using namespace rostrum;
    Window window("Rostrum", argc, argv, {.EscapeCloses = false});
    lessons::VisitLesson(lessons::programs::All, std::stoi(window.GetOperands().at(0)),
                         [&](auto program) { lessons::RunInPage(window, program); });
}
