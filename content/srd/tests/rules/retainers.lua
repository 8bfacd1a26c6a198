local hiring = osr.import("hiring")

local NORMAL_HUMAN, MAGIC_USER = 1, 16 -- rolls on the table `applicants`

for _, band in ipairs { { 3, 1, 4 }, { 5, 2, 5 }, { 8, 3, 6 }, { 12, 4, 7 }, { 15, 5, 8 }, { 17, 6, 9 }, { 18, 7, 10 } } do
  local cha, most, loyalty = band[1], band[2], band[3]

  osr.test("retainer_limit: CHA " .. cha .. " keeps " .. most, function(t)
    local ann = t:character { cha = cha, gp = 10 }
    for _ = 1, most do hiring.offer(t, ann, 12) end
    t:expect(#ann.retainers, most)
    local name = hiring.applicant(t)
    t:expect(t:send("hire", { source = ann, applicant = name }), { code = "srd.too_many_retainers" })
    ann.retainers[1]:kill()
    t:expect(t:offers("hire"), true)
  end)

  osr.test("retainer_loyalty: CHA " .. cha .. " gives " .. loyalty .. ", in secret", function(t)
    local ann = t:character { cha = cha }
    local hob = hiring.hire(t, ann, { roll = 9 - ann:charisma("reaction") })
    t:expect(hiring.terms(hob).loyalty, loyalty)
    t:expect(t:shows("2 gp each day"), true)
    t:expect(t:shows("loyalty"), false)
  end)
end

osr.test("retainer_class: a normal human or any class, of no higher level than the employer", function(t)
  local ann, bo = t:character { level = 3, gp = 10 }, t:character()
  t:expect(hiring.hire(t, bo, { class = NORMAL_HUMAN }), { class = "commoner", thac0 = 20, hired = true })
  local mage = hiring.hire(t, ann, { class = MAGIC_USER, level = 3 })
  t:expect(mage, { class = "magic_user", level = 3, employer = ann })
  t:expect(#mage.memorized, 3)
  local name = hiring.applicant(t, 7, 2)
  t:expect(t:send("hire", { source = bo, applicant = name }), { code = "srd.outranked" })
  t:expect(t:send("hire", { source = mage, applicant = name }), { code = "srd.cannot_hire" })
end)

osr.test("retainer_recruit: the tavern and a paid notice bring applicants, who wait a week", function(t)
  local ann = t:character { gp = 12 }
  t:expect(t:offers("hire"), false)
  t:dice { ask_in_tavern = 2 }
  t:send("ask_in_tavern")
  t:expect({ ann.gp, #hiring.waiting() }, { 11, 2 })
  t:expect(t:send("ask_in_tavern"), { code = "srd.no_more_applicants" })
  t:dice { post_notice = 3 }
  t:send("post_notice")
  t:expect({ ann.gp, #hiring.waiting(), game.day }, { 1, 6, 2 })
  t:answer("nothing")
  t:send("hire", { source = ann, applicant = hiring.waiting()[1].name })
  t:expect(#hiring.waiting(), 6)
  t:expect(t:send("hire", { source = ann, applicant = hiring.waiting()[1].name, terms = "odd" }), { code = "srd.no_such_terms" })
  t:expect(t:send("hire", { source = ann, applicant = "Nemo" }), { code = "srd.no_such_applicant" })
  game:pass_time("5 days")
  t:expect(t:offers("hire"), false)
  t:expect(t:send("post_notice"), { code = "srd.cannot_pay" })
  t:expect(t:offers("ask_in_tavern"), true)
  t:enter()
  t:expect(t:offers("ask_in_tavern"), false)
end)

osr.test("retainer_recruit: the game asks for the terms of an offer", function(t)
  local ann = t:character { gp = 1 }
  local name = hiring.applicant(t)
  t:answer("lavish: 4 gp each day, and a full share")
  t:dice { hire = 7 }
  t:send("hire", { source = ann, applicant = name })
  t:expect({ ann.retainers[1].share, hiring.terms(ann.retainers[1]).fee }, { 100, 4 })
end)

osr.test("retainer_recruit: a city has more applicants than a village's tavern could", function(t)
  t:adventure { town = { name = "Port", size = "city" }, levels = { ["1"] = { map = "+---+\n| @ |\n+---+" } } }
  t:character { gp = 1 }
  t:dice { ask_in_tavern = 1 }
  t:send("ask_in_tavern")
  t:expect(#hiring.waiting(), 3)
end)

osr.test("retainer_reaction: each band of 2d6 plus CHA", function(t)
  local ann = t:character { cha = 13 } -- +1
  hiring.offer(t, ann, 2)
  hiring.offer(t, ann, 4)
  hiring.offer(t, ann, { 5, 7, 4 })
  t:expect({ #ann.retainers, #hiring.waiting(), game.shared.ill_will[game.adventure .. ":town"] or false }, { 0, 0, false })
  hiring.offer(t, ann, { 6, 8 })
  hiring.offer(t, ann, 10)
  hiring.offer(t, ann, 11)
  local loyalties = {}
  for i, who in ipairs(ann.retainers) do loyalties[i] = hiring.terms(who).loyalty end
  t:expect(loyalties, { 8, 8, 9 })
end)

osr.test("retainer_offer_modifiers: the terms give up to 2 either way", function(t)
  local ann = t:character()
  for _, case in ipairs { { "mean", -2 }, { "poor", -1 }, { "fair", 0 }, { "generous", 1 }, { "lavish", 2 } } do
    hiring.offer(t, ann, 5 - case[2], { terms = case[1] })
    t:expect_event("offer_weighed", { modifier = case[2], total = 5 }, 1)
  end
end)

osr.test("retainer_offer_modifiers: a bad name gives -1, and at worst -2", function(t)
  local ann, bo = t:character(), t:character()
  for _, penalty in ipairs { 0, -1, -2, -2 } do
    local hob = hiring.hire(t, ann, { roll = 9 - penalty })
    local weighed = t:events("offer_weighed")
    t:expect(weighed[#weighed].modifier, penalty)
    game:pass_time("1 day")
    t:send("dismiss_retainer", { source = ann, retainer = hob }) -- unpaid
  end
  hiring.hire(t, bo)
  t:expect_event("offer_weighed", { employer = bo, modifier = 0 }, 1)
end)

osr.test("retainer_ill_will: 2 or less puts everyone at -1 in that town alone", function(t)
  local ann, bo = t:character(), t:character()
  game:share("ill_will", { elsewhere = true })
  hiring.offer(t, ann, 2)
  t:expect_event("offer_weighed", { employer = ann, modifier = 0 }, 1)
  hiring.offer(t, bo, { 9, 6 })
  t:expect_event("offer_weighed", { employer = bo, modifier = -1 }, 2)
  t:expect(#bo.retainers, 0)
end)

osr.test("retainer_fee: it falls due each day, in town or out, with half a share", function(t)
  local ann = t:character { gp = 100 }
  local hob, col = hiring.hire(t, ann), hiring.hire(t, ann, { class = NORMAL_HUMAN })
  t:enter()
  game:pass_time("1 day")
  t:expect({ hob.savings, col.savings, ann.gp, hob.share, col.share }, { 2, 1, 97, 50, 50 })
end)

osr.test("retainer_fee: mean terms pay by the adventure, and fees take nothing from XP", function(t)
  local ann = t:character { gp = 100 }
  local hob, col = hiring.hire(t, ann, { terms = "mean", roll = 11 }), hiring.hire(t, ann)
  t:enter()
  game:pass_time("1 day")
  t:expect({ hob.savings, col.savings }, { 0, 2 })
  ann:gain { gp = 60 }
  t:dice { loyalty = { 2, 2 } }
  t:send("travel_to_town")
  t:expect_event("adventure_xp_award", { treasure_xp = 60 })
  t:expect(hob.savings, 15 + 4)
end)

osr.test("retainer_fee: a debt is paid when there is money, and after a week of it they quit", function(t)
  local ann = t:character()
  local hob = hiring.hire(t, ann)
  game:pass_time("2 days")
  t:expect(t:shows("5 gp"), true)
  ann:gain { gp = 8 }
  game:pass_time("1 day")
  t:expect({ hob.savings, hiring.terms(hob).owed }, { 7, 0 })
  game:pass_time("6 days")
  t:expect(#ann.retainers, 1)
  game:pass_time("1 day")
  t:expect({ #ann.retainers, game.shared.complaints[ann.id] }, { 0, 1 })
end)

osr.test("retainer_upkeep: bed, board and gear are the party's cost, and savings are not spent", function(t)
  local ann = t:character { gp = 100 }
  local hob = hiring.hire(t, ann)
  game:pass_time("4 days")
  t:expect({ ann.gp, hob.savings }, { 90, 8 })
  t:expect_event("coins_paid", { coins = { gp = 10 }, payers = { ann }, payments_cp = { 1000 } }, 1)
  t:send("purchase_equipment", { source = hob, item = "plate_mail", pooled = true })
  t:expect({ ann.gp, hob.savings }, { 30, 8 })
  hob:gain { gp = 100 }
  t:expect(t:send("purchase_equipment", { source = ann, item = "plate_mail", pooled = true }), { accepted = false })
end)

osr.test("treasure_shares: 2,750 gp among five full shares and a half", function(t)
  t:rules { encumbrance = "none" }
  local party = { t:character(), t:character(), t:character(), t:character(), t:character() }
  local hob = hiring.hire(t, party[1])
  t:dice { loyalty = 2 }
  hiring.trip(t, hob, 2750)
  t:expect(hob, { savings = 250, gp = 0 })
  for _, who in ipairs(party) do t:expect(who.gp, 500) end
  hiring.trip(t, party[1], 0)
  t:expect_event("adventure_xp_award", { treasure_xp = 2750 }, 1)
  t:expect(#t:events("adventure_xp_award"), 1)
end)

osr.test("treasure_shares: a gem is sold to pay a share", function(t)
  local ann = t:character()
  local hob = hiring.hire(t, ann, { terms = "lavish" })
  t:enter()
  ann:gain { valuable = { name = "Garnet", gp = 500 } }
  t:dice { loyalty = 2 }
  t:send("travel_to_town")
  t:expect({ hob.savings, ann.gp, ann.valuables }, { 250, 250, 0 })
end)

osr.test("retainer_xp_share: a survivor is one head, and the dead are none", function(t)
  local ann = t:character()
  hiring.hire(t, ann)
  hiring.hire(t, ann):kill()
  hiring.trip(t, ann, 600)
  t:expect_event("adventure_xp_award", { share = 300 })
  t:expect(ann.xp, 300)
end)

osr.test("retainer_xp_half: half is kept, and brings levels", function(t)
  local hob = hiring.hire(t, t:character())
  t:send("award_xp", { source = hob, amount = 1000 })
  t:expect_event("xp_awarded", { character_id = hob, award = 500 })
  t:expect(hob.level, 1)
  t:send("award_xp", { source = hob, amount = 4400 })
  t:expect(hob.level, 2)
end)

osr.test("retainer_takes_class: a normal human who earns XP takes a class, and stays a retainer", function(t)
  local ann = t:character()
  local col = hiring.hire(t, ann, { class = NORMAL_HUMAN })
  t:answer("thief")
  t:dice { loyalty = 2 }
  hiring.trip(t, ann, 200)
  t:expect(col, { class = "thief", level = 1, employer = ann })
  t:expect_event("xp_awarded", { character_id = col, award = 50 })
  t:expect(t:create { class = "commoner" }, { accepted = false })
end)

osr.test("a retainer neither leaves an inheritance nor takes one", function(t)
  local ann, bo = t:character(), t:character { gp = 100 }
  local hob = hiring.hire(t, ann)
  bo:kill()
  t:expect(t:send("inherit", { source = hob, target = bo }), { accepted = false })
  hob:kill()
  t:expect(t:send("inherit", { source = ann, target = hob }), { accepted = false })
  t:send("dismiss_retainer", { source = ann, retainer = hob })
  t:expect(ann.retainers, {})
end)

osr.test("when an employer dies, a retainer can be taken over, with savings and the other retainers", function(t)
  local ann = t:character { gp = 20 }
  t:character()
  local hob, col = hiring.hire(t, ann), hiring.hire(t, ann)
  game:pass_time("1 day")
  t:expect(t:send("take_over", { source = hob }), { code = "session.member.cannot_take_over" })
  ann:kill()
  t:send("take_over", { source = hob })
  t:expect(hob, { hired = false, gp = 2, effects = {}, retainers = { col } })
  t:expect(t:offers("take_over"), false)
end)

osr.test("with nobody to serve, a retainer leaves after a day in town, and hands back what is precious", function(t)
  local ann, bo = t:character { gp = 20 }, t:character()
  hiring.hire(t, ann):gain { item = "sword_plus_1", gp = 7 }
  ann:kill()
  t:send("rest", { kind = "day" })
  t:expect(game.party, { bo })
  t:expect(bo, { items = { "sword_plus_1" }, gp = 7 })
end)
