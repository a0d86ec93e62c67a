tables: [purchase_orders, PO log, open POs, procurement_export, po_header]
rows: [purchase order/purchase orders, PO/POs, order/orders]
columns:
  po:
    headings: [PO Number, "PO #", po_no, Order Ref, EBELN]
    values: code PO-999999
    called: [PO number, order number, reference]
    is: ["are numbered #", "have the reference #"]
  vendor:
    headings: [Vendor, Supplier, vendor_name, Ordered From, VEND_NM]
    values: company
    called: [vendor, supplier, seller]
    ask: [who did @ go to, who is filling @, who are we buying from on @]
    is: ["went/go to #", "were placed with #", "are with #"]
    before: true
  goods:
    headings: [Description, Item, short_text, Goods, lineDesc]
    values: [Laptops, Printer Toner, Steel Sheet, Lab Reagents, Cleaning Supplies, Forklift Parts, Work Boots, Network Switches, Cardboard Boxes, Office Chairs, Hydraulic Oil, LED Panels]
    called: [description, goods, item]
    ask: [what did we order on @, what is @ for, what's coming on @]
    is: ["are for #", "cover #"]
  requester:
    headings: [Requested By, Requester, requisitioner, REQ_BY]
    values: person
    called: [requester, requisitioner, originator]
    ask: [who asked for @, who wanted @, who is waiting on @]
    is: ["were requested by #", "were asked for by #"]
    twin: buyer
    either: ["have # as requester or buyer", "have the name # on them"]
  buyer:
    headings: [Buyer, Purchasing Agent, placed_by, PURCH_AGT]
    values: person
    called: [buyer, purchasing agent, purchaser]
    ask: [who in procurement handled @, who placed @, who sent @ to the vendor]
    is: ["were placed by #", "are handled by #"]
    is_not: [have no buyer yet]
    twin: requester
  plant:
    headings: [Ship To, Deliver To, delivery_site, Plant, WERKS]
    values: [North Plant, South Plant, Head Office=HQ, Central Stores, Research Lab, Dock Road Depot]
    called: [delivery site, ship-to, plant]
    ask: [where is @ being delivered, which site gets @, where should the driver take @]
    is: ["are going to #", "ship to #", "are bound for #"]
  raised:
    headings: [PO Date, Raised, order_date, Created On, BEDAT]
    values: date 2022 2025
    called: [PO date, order date, date raised]
    ask: [when did we place @, when was @ cut, when did @ go out to the vendor]
    is: [were raised ~, were placed ~, were cut ~]
    more: ["were raised later than #"]
    less: ["were placed earlier than #"]
    most: [newest, most recently raised]
    least: [oldest, =were raised first]
  promised:
    headings: [Promised Date, ETA, expected_delivery, Due, EINDT]
    values: date 2022 2026
    called: [promised date, ETA, expected delivery]
    ask: [when is @ supposed to arrive, when can we expect @, what date did the vendor commit to for @]
    is: [are expected ~, are due to arrive ~, were promised ~]
    more: ["are expected later than #"]
    less: ["are due sooner than #"]
    most: [=have the latest ETA]
    least: [=are due soonest]
  received:
    headings: [Received, GRN Date, received_on, Goods In]
    values: date 2022 2025
    called: [receipt date, date received, GRN date]
    ask: [when did @ turn up, when did @ actually get here, when was @ booked in]
    is: [arrived/arrive ~, were received ~, turned/turn up ~]
    is_not: [have not arrived, are yet to be received]
    more: ["arrived/arrive later than #"]
    less: ["turned/turn up earlier than #"]
    most: [most recently received]
    least: [=arrived/arrive first]
  qty:
    headings: [Qty Ordered, Quantity, order_qty, MENGE]
    values: number 1 2500
    called: [quantity, quantity ordered, qty]
    ask: [how many did we ask for on @, how many units is @ for, how many pieces should come on @]
    is: [are for ~ units, call for ~ pieces]
    more: ["call for more units than #"]
    less: ["are for fewer pieces than #"]
    most: [=call for the most units]
    least: [=are for the fewest units]
    total: [how many units did we order on *]
  value:
    headings: [PO Value, Total, net_value, Amount (EUR), NETWR]
    values: number 50 95000 €
    called: [value, PO value, amount]
    ask: [how much did we commit on @, what does @ cost, how much money is @ for]
    is: [are worth ~, cost ~, commit ~]
    more: ["cost more than #"]
    less: ["are worth less than #"]
    most: [most expensive, highest value, costliest]
    least: [cheapest, lowest value]
    total: [how much have we committed on *, what is the spend on *]
  status:
    headings: [Status, po_status, Stage, STATU]
    values: [Awaiting Approval=pending approval, Approved, Open, Partly Received=part delivered, Closed, Cancelled, On Hold=blocked]
    called: [status, stage, state]
    ask: [what's the latest on @, how far through is @, what's happening with @]
    is: ["are #", "are sitting at #"]
    before: true
  urgent:
    headings: [Urgent, rush_order, "Expedite?", PRIO_FLG]
    values: flag
    called: [rush flag, urgency]
    ask: [how urgent is @, what's the rush marking on @, what does the expedite box say on @]
    is: [are urgent, are rush orders, need expediting]
    is_not: [are routine, can wait]
    before: [urgent, rush, expedited]
absent:
  - how many units were actually received on @
  - who approved @
  - when did we pay for @
  - where is @ shipping from
  - how much has been invoiced against @
  - who signed for the delivery of @
  - what are the incoterms on @
  - which budget code is @ charged to
  - how many quotes did we get for @
  - which carrier is bringing @
  - what's the vendor's phone number for @
  - what warranty comes with @
questions:
  - "eta on {po}? | list promised"
  - "Driver's at the gate with {po} and needs to know which site it goes to. | list plant"
  - "what's the PO for the {goods} {requester} wanted | list po"
  - "who did we order the {goods} for {plant} from | list vendor"
  - "which buyer do I talk to about {po} | list buyer"
  - "what day did the {goods} from {vendor} actually show up | list received"
  - "a box came in labelled {po}, who asked for it | list requester"
  - "value of the order cut on {raised day} to {vendor} | list value"
  - "how many units did we put on {po} | list qty"
  - "what goods should {plant} expect in {promised month} | list goods"
  - "POs stuck at {status: awaiting approval} | list po"
  - "list everything with {requester either} on it, as requester or buyer | list po"
  - "suppliers we've got {urgent yes: rush} orders {status: open} with | list vendor"
  - "who's been requesting {goods} or {or goods} | list requester"
  - "what did goods-in book as received on {received day} | list goods"
  - "how many POs did {buyer} place in {raised month} | count"
  - "{status: open} orders with {vendor}, how many we got | count"
  - "{requester} marks everything {urgent yes: urgent}. how many times exactly? | count"
  - "how many deliveries are promised for {promised day} | count"
  - "how many times have we reordered {goods} | count"
  - "qty of POs {status: on hold} for {plant} | count"
  - "PO volume in {raised year}, as a count | count"
  - "how many orders did {plant} receive from {vendor} in {received year} | count"
  - "orders exceeding €{value >} need a second signature, which are they | list po"
  - "how many sit between {value >=} and {value <=} euros | count"
  - "still {status: open} although raised prior to {raised < month} | list po"
  - "vendors where we ordered upwards of {qty >=} pieces in a single PO | list vendor"
  - "what goods aren't expected until after {promised > day} | list goods"
  - "promised before {promised < day} but no {received empty: receipt date}, give me the numbers | list po"
  - "committed spend with {vendor}, don't count {status !=: cancelled} | sum value"
  - "how many orders nobody's been put on as {buyer empty: buyer} | count"
  - "{goods} orders that went to someone other than {vendor !=} | list po"
  - "how many of {buyer}'s POs are not {urgent no: expedited} | count"
  - "which supplier got the most money from us in {raised year} | top vendor by sum value"
  - "busiest buyer by number of POs | top buyer by count"
  - "what's the most expensive thing {requester} has asked for | top goods by value"
  - "the {top} oldest POs that remain {status: partly received} | bottom po by raised"
  - "site ordering the fewest units overall | bottom plant by sum qty"
  - "who did we go to last time for {goods} | top vendor by raised"
  - "what's tied up in {status: open} orders, in euros | sum value"
  - "how many {goods} have we ordered in total, units not POs | sum qty"
  - "{buyer} average PO value | average value"
  - "how many vendors have we tried for {goods} | distinct vendor"
  - "when did the most recent {vendor} delivery come in | max received"
  - "has {po} been {status: approved} | yesno"
  - "before I raise a duplicate, is there an {status: open} order for {goods} to {plant} | yesno"
  - "did {requester} ever order from {vendor} | yesno"
  - "PO value by delivery site for {raised year} | each plant by sum value"
  - "how many more units is {po} for than {or po} | difference qty"
  - "which {vendor} orders failed quality inspection | missing"
