tables: [medicines, formulary, drug_list, pharmacy catalogue, MedMaster]
rows: [medicine/medicines, drug/drugs, medication/medications, med/meds]
columns:
  name:
    headings: [Generic Name, Drug, drug_name, INN, Medicine]
    values: [Amoxicillin, Atorvastatin, Metformin, Lisinopril, Omeprazole, Sertraline, Ibuprofen, Paracetamol=acetaminophen, Salbutamol=albuterol, Warfarin, Levothyroxine, Amlodipine, Prednisolone, Gabapentin, Furosemide, Cetirizine, Doxycycline, Tramadol, Apixaban, Insulin Glargine, Folic Acid, Sodium Valproate, Naproxen, Fluoxetine, Bisoprolol, Morphine Sulfate, Clopidogrel, Diazepam]
    called: [generic name, name, drug name]
    is: ["are generically #", "have the generic name #"]
  brand:
    headings: [Brand, trade_name, Brand Name, proprietaryName]
    values: [Amoxil, Lipitor, Glucophage, Zestril, Losec, Zoloft, Nurofen, Panadol, Ventolin, Coumadin, Synthroid, Norvasc, Neurontin, Lasix, Zyrtec, Eliquis, Lantus, Prozac, Plavix, Valium]
    called: [brand, trade name, brand name]
    ask: [what is @ sold as, what does the box of @ say, what is @ marketed under]
    is: ["are sold as #", "are marketed as #"]
  code:
    headings: [NDC, product_code, Item Code, DRUG_ID]
    values: code 9999-9999
    called: [product code, NDC, item code]
    ask: [what do I key in to order @, which number identifies @, how is @ coded]
    is: ["have the code #", "are listed under #"]
  class:
    headings: [Drug Class, ther_class, Category, pharmClass]
    values: [Antibiotic, Statin, Beta Blocker, ACE Inhibitor, Antidepressant, NSAID, Opioid, Anticoagulant=blood thinner, Antihistamine, Corticosteroid=steroid, Diuretic]
    called: [class, drug class, category]
    ask: [what type of drug is @, which family does @ belong to, what sort of medicine is @]
    is: ["are in the # class", "act as a #"]
    before: true
  uses:
    headings: [Indications, used_for, Treats, IND]
    values: [Hypertension=high blood pressure, Pain, Infection, Anxiety, Asthma, Diabetes, Epilepsy, Hay Fever, Acid Reflux=heartburn, Fever, Arthritis]
    many: true
    called: [indications, uses]
    ask: [what is @ for, why would someone take @, what does @ help with]
    is: ["treat #", "are used for #", "help with #"]
  effects:
    headings: [Side Effects, adverse_fx, ADRs, commonSideEffects]
    values: [Nausea, Drowsiness, Headache, Dizziness, Dry Mouth, Rash, Weight Gain, Constipation, Insomnia, Cough]
    many: true
    called: [side effects, adverse reactions]
    ask: [what can go wrong on @, how might @ make you feel, what should I warn people about with @]
    is: ["cause #", "list # as a side effect"]
  form:
    headings: [Form, dosage_form, Formulation, DOSE_FRM]
    values: [Tablet, Capsule, Oral Solution=liquid, Injection=injectable, Inhaler, Cream, Patch, Eye Drops, Suppository]
    called: [form, dosage form, formulation]
    ask: [how does @ come, how is @ supplied, what does @ come as]
    is: ["come as a #", "are supplied in # form"]
    before: true
  strength:
    headings: [Strength (mg), strength_mg, Unit Dose, STR]
    values: number 1 1000 mg
    called: [strength, unit dose]
    ask: [how many mg are in each @, how strong is @, how much active ingredient is in a unit of @]
    is: ["contain ~ mg", "have a strength of ~"]
    more: ["are stronger than #"]
    less: ["have fewer mg per unit than #"]
    most: [strongest]
    least: [weakest]
  daily:
    headings: [Daily Limit (mg), max_daily_dose, MDD, Max Dose/Day]
    values: number 5 4000 mg
    called: [daily limit, maximum daily dose, dose ceiling]
    ask: [how much @ can you take in a day, what is the safe ceiling for @, what is the cap on @ per day]
    is: ["are capped at ~ a day", "have a daily limit of ~"]
    more: ["allow more per day than #"]
    less: ["have a lower ceiling than #"]
    most: [=allow the most per day]
    least: [=have the tightest daily cap]
  halflife:
    headings: [Half-life (h), t_half, HalfLife, elim_hl_hrs]
    values: number 0.5 96.0
    called: [half-life, elimination half-life]
    ask: [how long does @ stay in the body, how quickly is @ cleared, how long does @ linger]
    is: ["have a half-life of ~ hours", "take ~ hours to halve"]
    more: ["linger longer than #"]
    less: ["clear faster than #"]
    most: [longest acting]
    least: [shortest acting, =clear the fastest]
  maker:
    headings: [Manufacturer, mfr, Labeler, MAH]
    values: company
    called: [manufacturer, maker, pharma company]
    ask: [who makes @, which firm produces @, whose product is @]
    is: ["are made by #", "come from #"]
    before: true
  price:
    headings: [Pack Price, price, Cost per Pack, PRC_USD]
    values: number 0.80 240.00 $
    called: [price, pack price, cost]
    ask: [how much is @, what does a box of @ go for, what do we pay for @]
    is: ["cost ~", "sell for ~ a pack"]
    more: ["are dearer than #"]
    less: ["are cheaper than #"]
    most: [most expensive, priciest]
    least: [cheapest]
    total: [what would a pack each of * cost]
  stock:
    headings: [Packs in Stock, qty_on_hand, SOH, Stock]
    values: number 0 900
    called: [stock, packs on hand, stock level]
    ask: [how much @ have we got left, how many boxes of @ are on the shelf, how are we doing for @]
    is: ["have ~ packs in stock", "have ~ boxes left"]
    more: ["are better stocked than #"]
    less: ["have fewer packs left than #"]
    most: [best stocked]
    least: [=are lowest on stock]
    total: [how many packs of * do we hold]
  rx:
    headings: [Prescription Only, rx_required, "Rx?", POM]
    values: flag
    called: [prescription status, Rx flag]
    ask: [is @ prescription or over the counter, is @ Rx or OTC, what is the legal supply status of @]
    is: [need a prescription, are prescription only, require a script]
    is_not: [are sold over the counter]
    before: [prescription, Rx]
  approved:
    headings: [Approval Year, approved, First Licensed, FDA_YR]
    values: year 1950 2024
    called: [approval year, licence year]
    ask: [when did @ come on the market, since when has @ been licensed, when did regulators clear @]
    is: ["were approved ~", "reached/reach the market ~"]
    more: ["are newer than #"]
    less: ["have been around longer than #"]
    most: [newest]
    least: [oldest]
absent:
  - what is the children's dose of @
  - how many packs of @ are on order
  - what did @ cost last year
  - when does the patent on @ run out
  - which wholesaler delivers @
  - how quickly does @ start working
  - what does @ interact with
  - is @ safe in pregnancy
  - when does our batch of @ expire
  - which drugs must be kept in the fridge
  - what is dispensed most often
  - what colour is @
questions:
  - "generic for {brand} | list name"
  - "What would someone be taking {name} for? | list uses"
  - "customer asking how much {name} she can have in a day | list daily"
  - "{name} half life | list halflife"
  - "how many boxes of {brand} left | list stock"
  - "Price check on the {strength} mg {form} please | list price"
  - "who makes {code} | list maker"
  - "{maker} does a {class}, what's the trade name | list brand"
  - "downsides of {name}, side effects I mean | list effects"
  - "what have we got for {uses} | list name"
  - "{class: antibiotics} available as a {form} | list name"
  - "Which meds can give you {effects}? | list name"
  - "can't read the handwriting, starts with {name starts} | list name"
  - "There's a recall from {maker}. Get me their product codes. | list code"
  - "brands of {class: statins} and {or class: beta blockers} | list brand"
  - "how many lines are {rx yes: prescription only} | count"
  - "{form: inhalers} on formulary: count | count"
  - "How many drugs for {uses} list {effects} as a side effect? | count"
  - "how many approvals in {approved} | count"
  - "how many different products come from {maker} | count"
  - "num of {class} items under ${price <} | count"
  - "how many meds are down to {stock <=} packs or fewer | count"
  - "how many {rx yes: Rx} {form: injectables} were licensed after {approved >} | count"
  - "what hangs around with a half-life over {halflife >} hrs | list name"
  - "cheaper option, {name} or {or name}? | bottom name by price"
  - "Something for {uses} priced from ${price >=} up to ${price <=} | list name"
  - "has {name} or {or name} been on the market longer | bottom name by approved"
  - "{form: tablets} of more than {strength >} mg | list name"
  - "What can I get for {uses} without a {rx no: prescription}? | list name"
  - "a {class} that doesn't cause {effects !=}, she drives for work | list name"
  - "{uses} treatments, no {class !=: opioids} | list name"
  - "which generics have no {brand empty: brand name} entered | list name"
  - "how many aren't made by {maker !=} | count"
  - "dearest thing on the formulary | top name by price"
  - "which {class} clears quickest | bottom name by halflife"
  - "What manufacturer do we carry the most products from? | top maker by count"
  - "the {top} we're shortest of | bottom name by stock"
  - "which drug class is priciest on average | top class by average price"
  - "who manufactures the {nth} newest drug | top maker by approved"
  - "how many packs of {class: blood thinners} are on the shelf in total | sum stock"
  - "avg pack cost {maker} | average price"
  - "How many dosage forms does {maker} supply? | distinct form"
  - "what's the least you can pay for a {form} for {uses} | min price"
  - "longest half-life value among the {class: antidepressants} | max halflife"
  - "do you need a {rx yes: script} for {name} | yesno"
  - "He's complaining. Is {effects} a listed side effect of {name}? | yesno"
  - "does any {class} come as a {form} | yesno"
  - "price difference between {name} and {or name} | difference price"
  - "stock on hand summed by form | each form by sum stock"
  - "reorder {name} for me | cannot"
