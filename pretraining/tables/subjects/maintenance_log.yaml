tables: [maintenance_log, work orders, CMMS history, Repairs, plant upkeep]
rows: [job/jobs, work order/work orders, entry/entries, intervention/interventions]
events: true
columns:
  date:
    headings: [Date, Work Date, performed_on, WO_DT, Done]
    values: date 2020 2025
    called: [date, work date]
    ask: [when was @ carried out, what day did they do @, when did @ happen]
    is: ["were done ~", "were carried out ~"]
    more: ["were done after #"]
    less: ["were done before #"]
    most: [most recent, last]
    least: [earliest]
  order:
    headings: [WO No, Work Order, wo_number, Job Ref, AUFNR]
    values: serial
    called: [work order number, job reference, WO]
    ask: [what number was @ logged under, what do I quote for @, what's the ref of @]
    is: ["have the number #", "were logged as WO #"]
    more: ["have a higher number than #"]
    less: ["have a lower number than #"]
    most: [highest numbered]
    least: [lowest numbered]
  machine:
    headings: [Equipment, Machine, asset_name, EQUIP_DESC]
    values: [Boiler 2, Air Compressor=compressor, Conveyor A, Conveyor B, Hydraulic Press=press, Chiller, Goods Lift, CNC Lathe=lathe, Backup Generator=generator, Palletiser, Dust Extractor, Feed Pump]
    called: [equipment, machine, asset]
    ask: [what was worked on in @, which bit of plant was @ for, what got fixed in @]
    is: ["were on the #", "concerned/concern the #"]
    before: true
  area:
    headings: [Area, Location, func_loc, Shop]
    values: [Packing Hall, Plant Room, Machine Shop, Roof, Loading Bay, Paint Line]
    called: [area, location]
    ask: [where on site was @, where did the fitter have to go for @, which part of the factory was @ in]
    is: ["were in the #", "took/take place in the #"]
    belongs: machine
  kind:
    headings: [Type, Work Type, maint_type, WO_TYP]
    values: [Preventive=PM, Breakdown=failure, Inspection=check, Calibration, Overhaul=rebuild, Lubrication=greasing]
    called: [work type, type, kind of job]
    ask: [was @ planned or a breakdown, what sort of work was @, what was the nature of @]
    is: ["were # jobs", "were booked as #"]
    before: true
  tech:
    headings: [Technician, Done By, fitter, performedBy]
    values: person
    called: [technician, fitter, mechanic]
    ask: [who did @, who had the spanners on @, who attended @]
    is: ["were done by #", "were attended by #"]
    twin: checker
    either: ["were done or signed off by #", "involved/involve #"]
  checker:
    headings: [Signed Off By, Supervisor, verified_by, CHK_BY]
    values: person
    called: [supervisor, sign-off, verifier]
    ask: [who approved @, who checked the work on @, whose signature is on @]
    is: ["were signed off by #", "were verified by #"]
    is_not: [were never signed off]
  parts:
    headings: [Parts Used, Spares, parts_replaced, Materials]
    values: [bearing, drive belt, oil filter, seal kit, fuse, gasket, motor, proximity sensor, hose, contactor]
    many: true
    called: [parts, spares, materials]
    ask: [what was swapped out in @, what did they fit during @, what came out of stores for @]
    is: ["needed/need a new #", "used/use a #"]
    is_not: [needed/need no parts]
  downtime:
    headings: [Downtime (h), down_hrs, Stoppage, DT_HOURS]
    values: number 0.0 72.0
    called: [downtime, stoppage]
    ask: [how long was the machine off for @, how much production time did @ lose us, how long were we stopped during @]
    is: ["stopped/stop the machine for ~ hours", "caused/cause ~ hours of downtime"]
    more: ["caused/cause a longer stop than #"]
    less: ["caused/cause less downtime than #"]
    most: [most disruptive, =caused/cause the longest stoppage]
    least: [least disruptive]
    total: [how many hours were we down for *, how much production time was lost to *]
  labour:
    headings: [Labour Cost, labor_cost, Labour (€), LAB_AMT]
    values: number 25 2800 €
    called: [labour cost, labour]
    ask: [what did the fitter's time cost on @, how much was the work itself on @, what went on wages for @]
    is: ["cost ~ in labour", "had/have a labour charge of ~"]
    more: ["cost more in labour than #"]
    less: ["cost less in labour than #"]
    most: [=cost the most in labour]
    least: [=cost the least in labour]
    total: [what did labour come to for *]
  spares:
    headings: [Parts Cost, material_cost, Spares (€), MAT_AMT]
    values: number 0 7500 €
    called: [parts cost, material cost]
    ask: [what did the spares for @ cost, how much went on materials in @, what was the bill for components on @]
    is: ["cost ~ in parts", "used/use ~ worth of spares"]
    more: ["cost more in parts than #"]
    less: ["needed/need cheaper parts than #"]
    most: [=had/have the biggest parts bill]
    least: [=cost the least in parts]
    total: [how much went on spares for *]
  followup:
    headings: [Follow-up Needed, follow_up, "Revisit?", FU_REQ]
    values: flag
    called: [follow-up flag, revisit flag]
    ask: [do we need to go back to @ or not, is @ finished with or is there more to do, what's the follow-up position on @]
    is: [need a follow-up, require another visit]
    is_not: [need no further work]
  remarks:
    headings: [Remarks, Findings, tech_notes, LONG_TXT]
    values: notes
    called: [remarks, findings, notes]
    ask: [what did the fitter write on @, what was found during @, any comments on @]
    is: ["have the remark #", "are annotated #"]
    is_not: [have no write-up]
absent:
  - who reported the fault behind @
  - what was the estimated cost of @
  - when was @ originally scheduled
  - which supplier did the parts for @ come from
  - how many man-hours were booked on @
  - when is the follow-up for @ due
  - who manufactured the machine in @
  - what was the priority of @
  - which jobs were covered by warranty
  - what shift was @ on
  - how old is the chiller
  - was a permit to work issued for @
questions:
  - "WO {order} what machine | list machine"
  - "who was it that worked on the {machine} on {date day} | list tech"
  - "What did {tech} write up for job {order}? | list remarks"
  - "whereabouts is the {machine} | list area"
  - "how long were we stopped for the {machine} {kind: breakdown} in {date month} | list downtime"
  - "spares fitted under order {order} | list parts"
  - "auditor asks who signed off {order} | list checker"
  - "need the job ref for the {kind} on the {machine} | list order"
  - "labour charge, work order {order} | list labour"
  - "{machine} {kind: calibration} dates | list date"
  - "which machines have had a new {parts} | list machine"
  - "Give me the WOs flagged for {followup yes: follow-up} in the {area}. | list order"
  - "what did {tech} work on in {date month} | list machine"
  - "any job {tech either} did or signed, numbers pls | list order"
  - "notes from every {kind: overhaul} | list remarks"
  - "how many times has the {machine} had a {kind: breakdown} | count"
  - "{kind: PMs} completed {date year} | count"
  - "how many jobs has {tech} done | count"
  - "How many work orders called for a {parts}? | count"
  - "callouts to the {area} in {date month}, how many | count"
  - "how many need {followup yes: a revisit} | count"
  - "how many {kind: inspections} did {checker} verify | count"
  - "entries for {machine} or {or machine}: count | count"
  - "stoppages longer than {downtime >} hrs, which equipment | list machine"
  - "orders w/ parts > €{spares >} and labour < €{labour <} | list order"
  - "how many {kind: failures} since {date >= month} | count"
  - "which has cost us more downtime overall, the {machine} or the {or machine} | top machine by sum downtime"
  - "who was on the tools between {date >= day} and {date <= day} | list tech"
  - "which of {tech}'s jobs have no {checker empty: sign-off} | list order"
  - "how many were done without any {parts empty: parts} | count"
  - "downtime from everything that wasn't {kind !=: preventive} | sum downtime"
  - "who besides {tech !=} has touched the {machine} | list tech"
  - "count {kind} jobs that don't need {followup no: following up} | count"
  - "what has {kind: breakdowns} most often | top machine by count"
  - "who last worked on the {machine} | top tech by date"
  - "{top} machines that eat the most money in spares | top machine by sum spares"
  - "Which fitter has the lowest average downtime? | bottom tech by average downtime"
  - "when was our single longest stoppage | top date by downtime"
  - "which area keeps us busiest, by number of jobs | top area by count"
  - "when was the {machine}'s last {kind: greasing} | max date"
  - "parts spend {area} {date year} | sum spares"
  - "mean time down per {kind} job | average downtime"
  - "how many separate machines did {tech} look at | distinct machine"
  - "steepest labour bill on the {machine} | max labour"
  - "did the {machine} get an {kind: inspection} in {date year} | yesno"
  - "have we ever changed the {parts} on the {machine} | yesno"
  - "does {order} need {followup yes: another visit} | yesno"
  - "jobs per technician in {date year} | each tech by count"
  - "when is the {machine} going to fail next | cannot"
  - "running hours on the {machine} | missing"
