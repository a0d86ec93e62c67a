tables: [contracts, contract register, agreements, legal_tracker, CLM export]
rows: [contract/contracts, agreement/agreements]
columns:
  ref:
    headings: [Contract No, Ref, contract_id, Agreement ID, CTR_NUM]
    values: code CT-9999-A
    called: [contract number, reference, agreement id]
    is: ["are registered as #", "bear the reference #"]
  party:
    headings: [Counterparty, Other Party, party_name, Contractor, With]
    values: company
    called: [counterparty, other party, contractor]
    ask: [who is @ with, who is on the other side of @, who did we sign @ with]
    is: ["are with #", "were signed with #", "bind us to #"]
    before: true
  kind:
    headings: [Type, Contract Type, agreement_type, DOC_TYP]
    values: [NDA=non-disclosure agreement, Lease, Master Services=MSA, Software Licence, Maintenance, Consultancy, Distribution, Statement of Work=SOW]
    called: [type, contract type, kind]
    ask: [what sort of agreement is @, what does @ cover, what kind of paper is @]
    is: ["are of the # type", "are # contracts"]
    before: true
  owner:
    headings: [Business Owner, Contract Manager, owner, RESP_PERSON]
    values: person
    called: [business owner, contract manager, owner]
    ask: [who manages @, who is responsible for @, who looks after @ day to day]
    is: ["are managed by #", "are owned by #"]
    is_not: [have no owner]
    twin: signer
    either: ["were signed or are managed by #", "involve #"]
  signer:
    headings: [Signed By, Signatory, our_signatory, execBy]
    values: person
    called: [signatory, signer]
    ask: [who signed @, whose signature is on @, who put their name to @ for us]
    is: ["were signed by #", "carry the signature of #"]
    twin: owner
  signed:
    headings: [Date Signed, Executed, signature_date, SIGN_DT]
    values: date 2016 2025
    called: [signing date, execution date, signature date]
    ask: [when was @ inked, when did we sign @, when was @ executed]
    is: [were signed ~, were executed ~]
    is_not: [are unsigned]
    more: ["were signed later than #"]
    less: ["were executed earlier than #"]
    most: [most recently signed, newest]
    least: [oldest, =were signed first]
  starts:
    headings: [Start Date, Effective, effective_from, Commencement]
    values: date 2016 2026
    called: [start date, effective date, commencement date]
    ask: [when does @ kick in, from when does @ apply, when does @ come into force]
    is: [take effect ~, commence ~, come into force ~]
    more: ["take effect later than #"]
    less: ["commence earlier than #"]
    most: [=take effect last]
    least: [=commence first]
  ends:
    headings: [End Date, Expiry, expires_on, Valid Until, TERM_END]
    values: date 2024 2032
    called: [end date, expiry date, expiry]
    ask: [when does @ run out, how long are we tied into @, until when is @ valid]
    is: [expire ~, run out ~, end ~]
    is_not: [are open-ended, have no expiry]
    more: ["outlast #", "end later than #"]
    less: ["run out sooner than #"]
    most: [=expire last, =run furthest into the future]
    least: [=expire first, =run out soonest]
  value:
    headings: [Contract Value, TCV, total_value, Value (€)]
    values: number 2000 3000000 €
    called: [value, contract value, TCV]
    ask: [how much is @ worth, how much money is in @, what does @ amount to]
    is: [are worth ~, amount to ~]
    more: ["are worth more than #"]
    less: ["are smaller than #"]
    most: [largest, most valuable]
    least: [smallest, lowest value]
    total: [what are * worth in aggregate, how much money is tied up in *]
  cap:
    headings: [Liability Cap, liab_limit, Max Liability, LOL_AMT]
    values: number 10000 5000000 €
    called: [liability cap, limit of liability]
    ask: [how much could we be liable for under @, what is our exposure on @, where are damages capped in @]
    is: [cap liability at ~, limit damages to ~]
    is_not: [are uncapped, have no liability cap]
    more: ["expose us to more than #"]
    less: ["have a lower cap than #"]
    most: [=have the highest liability cap]
    least: [=have the tightest cap]
    total: [what is our combined exposure under *]
  notice:
    headings: [Notice (days), notice_period, Termination Notice, NTC_DAYS]
    values: number 14 180
    called: [notice period, notice]
    ask: [how much warning must we give to end @, how early do we have to cancel @, how many days does it take to get out of @]
    is: [require ~ days of notice, can be ended on ~ days' notice]
    more: ["need more notice than #"]
    less: ["are quicker to exit than #"]
    most: [=need the longest notice]
    least: [=are quickest to get out of]
  law:
    headings: [Governing Law, Jurisdiction, gov_law, JURIS]
    values: [England and Wales, New York, Delaware, Germany, Singapore, Switzerland, Ireland]
    called: [governing law, jurisdiction]
    ask: [whose law applies to @, where would a dispute over @ be heard, which legal system is @ under]
    is: ["are governed by the law of #", "fall under # jurisdiction"]
  rolls:
    headings: [Auto-Renews, evergreen, "Rolling?", AUTO_EXT]
    values: flag
    called: [auto-renewal clause, renewal setting]
    ask: [what happens when the term of @ is up, what does @ say on renewal, how does @ get extended]
    is: [roll over automatically, renew by themselves, are evergreen]
    is_not: [are fixed term, lapse at the end]
    before: [evergreen, rolling, auto-renewing]
absent:
  - who signed @ for the other side
  - how much has been paid under @ so far
  - when was @ last amended
  - what end date did @ have before it was extended
  - how long is each renewal term of @
  - what is the counterparty's registered address on @
  - which law firm drafted @
  - where is the paper copy of @ kept
  - how many pages is @
  - does @ have a non-compete
  - what service level does @ promise
  - which contracts have been breached
questions:
  - "when can we walk away from {party}, i.e. the expiry | list ends"
  - "notice period under {ref} | list notice"
  - "Who signed the {kind} with {party} on our behalf? | list signer"
  - "{ref} is with whom | list party"
  - "if {party} sues, which jurisdiction | list law"
  - "what's liability capped at in the {party} {kind} | list cap"
  - "dig out the reference for the agreement executed {signed day} | list ref"
  - "effective date {ref} | list starts"
  - "who in the business owns our {kind: lease} with {party} | list owner"
  - "counterparties whose agreements lapse in {ends month} | list party"
  - "who do we have {kind: NDAs} with | list party"
  - "every contract {owner either} either signed or manages | list ref"
  - "what types of paper are in place with {party} | list kind"
  - "managers to warn about {rolls yes: rolling} contracts ending in {ends year} | list owner"
  - "refs under {law} or {or law} law | list ref"
  - "how many agreements did we execute in {signed year} | count"
  - "{kind: SOWs} with {party}, how many exist | count"
  - "how many {rolls yes: renew automatically} | count"
  - "legal wants to know how many {kind} contracts use {law} law | count"
  - "{signer} has put their signature on how many | count"
  - "expiries in {ends year} for {owner}: count | count"
  - "how many come into force in {starts month} | count"
  - "how many have a {notice}-day notice clause | count"
  - "anything running out on or before {ends <= day} | list ref"
  - "who's got us locked in past {ends > year} | list party"
  - "material contracts (value ≥ €{value >=}) signed since {signed >= year} | list ref"
  - "how many need {notice >=} to {notice <=} days' warning | count"
  - "worth over {value >} with a cap under {cap <}, which counterparties | list party"
  - "contracts with no {cap empty: liability cap} - that's a risk, list them | list ref"
  - "how many are governed by something other than {law !=} | count"
  - "ending {ends month} and won't {rolls no: roll over}, who are they with | list party"
  - "which agreements are missing a {signed empty: signature date} | list ref"
  - "value of {owner}'s portfolio not counting {kind !=: leases} | sum value"
  - "which contract has the earliest expiry | bottom ref by ends"
  - "counterparty with the greatest total contract value | top party by sum value"
  - "who signed the largest deal of {signed year} | top signer by value"
  - "our usual governing law, the one that comes up most | top law by count"
  - "{top} agreements by liability cap, highest first | top ref by cap"
  - "which lasts to the later date, {ref} or {or ref} | top ref by ends"
  - "how much contract value expires in {ends year} | sum value"
  - "average notice on {kind} agreements | average notice"
  - "how many distinct counterparties are on the register | distinct party"
  - "when did we first sign anything with {party} | min signed"
  - "what's the highest cap we ever agreed under {law} law | max cap"
  - "I'm about to share the deck with {party}, do we have an {kind: NDA} with them? | yesno"
  - "is {ref} {rolls yes: evergreen} | yesno"
  - "did {signer} sign anything above €{value >} | yesno"
  - "tabulate the number of contracts by type | each kind by count"
  - "difference in value, {ref} versus {or ref} | difference value"
  - "is the {party} agreement enforceable | cannot"
