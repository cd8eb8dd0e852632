#pragma once

#include "engine/rules/context.h"
#include "schemas/drawer_api.h"

namespace baize::drawer {

Outcome<DrawerView> add_drawer(Context& at, const AddDrawer& command);
Outcome<DrawerView> rename_drawer(Context& at, const RenameDrawer& command);
Outcome<ShiftView> open_shift(Context& at, const OpenShift& command);
Outcome<ShiftView> move_cash(Context& at, const MoveCash& command);
Outcome<ShiftView> close_shift(Context& at, const CloseShift& command);

}  // namespace baize::drawer
