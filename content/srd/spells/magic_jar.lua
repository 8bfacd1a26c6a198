local anywhere = { "town", "exploring", "encounter", "battle" }
local needs_a_body = { use_item = true, give_item = true, hide = true, parley = true, search = true, listen = true }

---@param _ Self
---@param request Request
local function lie_still(_, request)
  if needs_a_body[request.name] then request:refuse("The body lies in a trance.") end
end

return osr.spell {
  name = "Magic Jar",
  description = "Lodges the caster's soul in a vessel, from which it can seize other bodies.",
  lists = { magic_user = 5 },
  args = { jar = { type = "item", default = "", description = "By default a pebble, which nothing breaks." } },
  effect = {
    stacking = "ignore", prevents = { "attacking", "defending", "moving", "casting", "turning" },
    state = { jar = false, host = false, stranded = false, trapped = false },
    allow = { action = lie_still, command = lie_still },
    actions = {
      possess = {
        during = { "encounter", "battle" }, range = 120, target = { side = "foes" },
        allow = function(trance, try)
          if trance.state.host then try:refuse("The life-force is in another body already.") end
          if try.target:is("jar_resisted") then try:refuse("That one cannot be tried again for a turn.") end
        end,
        run = function(trance, try)
          if try.target:save("spells", { magical = true }) then
            try.target:attach { kind = "jar_resisted", duration = "1 turn", secret = true }
          else
            trance.state.host = try.target:attach { extends = "possessed", state = { trance = trance } } or false
          end
        end,
      },
      leave_host = {
        during = anywhere,
        allow = function(trance, try)
          if not trance.state.host then try:refuse("The life-force is in the jar.") end
          if trance.state.trapped then try:refuse("The jar is gone.") end
        end,
        run = function(trance) trance.state.host:release() end,
      },
      return_to_body = {
        during = anywhere, release = true,
        allow = function(trance, try)
          if trance.state.stranded then try:refuse("The body is dead.") end
          if trance.state.trapped then try:refuse("The jar is gone.") end
        end,
      },
      give_up_the_ghost = {
        during = anywhere, release = true,
        allow = function(trance, try)
          if not (trance.state.stranded or trance.state.trapped) then try:refuse("The body still lives.") end
        end,
      },
    },
    before = {
      death = function(trance, death)
        death:prevent()
        if trance.state.stranded then return end
        trance.state.stranded = trance.subject:attach { kind = "bodiless", prevents = { "being_seen", "healing" }, dispellable = false } or false
        game:tell("The body of " .. trance.subject.name .. " dies, and their life-force is stranded.")
      end,
    },
    on = {
      start = function(trance, cast)
        local jar = cast.args.jar
        if jar ~= "" then trance.state.jar = jar:attach { extends = "soul_jar", state = { trance = trance } } or false end
      end,
      finish = function(trance)
        for _, part in ipairs { "host", "jar" } do
          if trance.state[part] then trance.state[part]:release() end
        end
        local lost = trance.state.stranded or trance.state.trapped
        if trance.state.stranded then trance.state.stranded:release() end
        if lost then trance.subject:kill() end
      end,
    },
  },
}
