tables: [subscriptions, subs_export, recurring billing, saas accounts, mrr sheet]
rows: [subscription/subscriptions, sub/subs, account/accounts]
columns:
  subscriber:
    headings: [Subscriber, Customer, account_name, Workspace, orgName]
    values: company
    called: [subscriber, customer, account name]
    is: ["belong to #", "are held by #"]
  id:
    headings: [Subscription ID, sub_id, Ref, subscriptionId]
    values: code sub-AA9999
    called: [subscription id, sub id, reference]
    ask: [what do I search for in billing to find @, which record is @, what identifier does @ have]
    is: ["have the id #", "are stored as #"]
  plan:
    headings: [Plan, Tier, plan_name, Package, PRICE_PLAN]
    values: [Starter, Basic, Pro=professional, Team, Business Plus, Enterprise, Legacy]
    called: [plan, tier, package]
    ask: [what is @ on, what did @ sign up for, which edition does @ use]
    is: ["are on #", "use the # plan", "pay for #"]
    before: true
  cycle:
    headings: [Billing Cycle, interval, Frequency, bill_freq]
    values: [Weekly, Monthly=month to month, Quarterly, Half-yearly=every six months, Annually=yearly]
    called: [billing cycle, billing frequency, interval]
    ask: [how often is @ billed, how frequently do we charge @, on what schedule does @ pay]
    is: ["are billed #", "pay #", "get charged #"]
  mrr:
    headings: [MRR, Monthly Fee, monthly_amount, Price per Month ($), mrrUsd]
    values: number 9 4800 $
    called: [MRR, monthly fee, monthly revenue]
    ask: [what does @ pay a month, how much do we make from @ each month, what is @ worth per month]
    is: [pay ~ a month, bring in ~ per month, have an MRR of ~]
    more: ["pay more than #"]
    less: ["bring in less than #"]
    most: [highest paying, most lucrative, =pay the most]
    least: [lowest paying, =pay the least]
    total: [how much recurring revenue comes from *, what do * pay us a month in all]
  seats:
    headings: [Seats, Licences, seats_purchased, Qty, LIC_CNT]
    values: number 1 500
    called: [seats, licences, seats bought]
    ask: [how many people is @ paying for, how many licences did @ buy, how many logins is @ entitled to]
    is: [have ~ seats, pay for ~ licences]
    more: ["have more seats than #"]
    less: ["hold fewer licences than #"]
    most: [=have the most seats]
    least: [=hold the fewest licences]
    total: [how many licences have we sold to *]
  users:
    headings: [Active Users, MAU, users_active, activeUsers]
    values: number 0 420
    called: [active users, MAU, usage]
    ask: [how many people actually log in at @, how many at @ are using it, how much use does @ get]
    is: [have ~ active users, have ~ people logging in]
    more: ["have more people logging in than #"]
    less: ["get less use than #"]
    most: [most heavily used, busiest]
    least: [least used, quietest]
    total: [how many people are logging in across *]
  status:
    headings: [Status, sub_status, State, lifecycle]
    values: [Active=live, Trialing=on trial=in trial, Past Due=in arrears, Paused=on hold, Cancelled=churned, Expired=lapsed]
    called: [status, state, standing]
    ask: [what state is @ in, what's going on with @, what is the standing of @]
    is: ["are #", "show up as #"]
    before: true
  started:
    headings: [Start Date, Subscribed On, created, startedAt]
    values: date 2018 2025
    called: [start date, signup date, subscription date]
    ask: [when did @ subscribe, since when has @ been a customer, when did @ begin]
    is: [started/start ~, began/begin ~, were taken out ~]
    more: ["began/begin later than #"]
    less: ["have been running longer than #"]
    most: [newest, =started/start most recently]
    least: [longest running, oldest]
  renews:
    headings: [Renewal Date, Next Renewal, current_period_end, renewsOn]
    values: date 2025 2027
    called: [renewal date, next renewal, period end]
    ask: [when is @ up again, when does @ roll over, when does the current term of @ end]
    is: [renew ~, come up for renewal ~, roll over ~]
    more: ["renew later than #"]
    less: ["come up sooner than #"]
    most: [=renew last]
    least: [=renew first, =come up soonest]
  cancelled:
    headings: [Cancelled On, churn_date, canceled_at, Cancel Dt]
    values: date 2020 2025
    called: [cancellation date, churn date]
    ask: [when did @ cancel, when did we lose @, on what day did @ pull the plug]
    is: [churned/churn ~, were cancelled ~]
    is_not: [have no cancellation date]
    more: ["churned/churn later than #"]
    less: ["left/leave earlier than #"]
    most: [most recently cancelled]
    least: [=churned/churn first]
  addons:
    headings: [Add-ons, addons, Extras, enabledModules]
    values: [SSO, Priority Support, Extra Storage, API Access, Audit Log, Analytics, White Label]
    many: true
    called: [add-ons, extras, modules]
    ask: [what does @ have on top of the plan, which bolt-ons did @ buy, what is switched on for @]
    is: ["include #", "have # enabled", "pay extra for #"]
    is_not: [have no add-ons, take no extras]
  auto:
    headings: [Auto Renew, auto_renew, "Evergreen?", AUTO_RNW]
    values: flag
    called: [auto-renew setting, auto renewal]
    ask: [how is renewal set up for @, what's the renewal setting on @, what does the evergreen switch say for @]
    is: [renew automatically, are on auto-renew]
    is_not: [renew manually, have auto-renew off]
    before: [auto-renewing, evergreen]
absent:
  - which plan did @ have before upgrading
  - when does the trial of @ end
  - what was the MRR of @ a year ago
  - what reason did @ give for cancelling
  - how many seats has @ asked to add
  - when was @ last charged
  - what card does @ pay with
  - who is the account manager for @
  - how many support tickets has @ opened
  - what's the average NPS
  - which country is @ in
  - how much storage is @ using
questions:
  - "support ticket from {subscriber}, what tier are they | list plan"
  - "{id} belongs to who | list subscriber"
  - "next renewal, {subscriber} | list renews"
  - "what are we getting per month from {subscriber} on {plan} | list mrr"
  - "how many licences does {subscriber} have? they say they've run out | list seats"
  - "when exactly did {subscriber} churn | list cancelled"
  - "sub id of the {status: paused} {plan} account | list id"
  - "what extras are bolted on to {id} | list addons"
  - "how many ppl at {subscriber} are really logging in | list users"
  - "who's up for renewal in {renews month} | list subscriber"
  - "accounts still on {plan: legacy} that are {status: active} | list subscriber"
  - "{addons} is down, tell me which customers have it | list subscriber"
  - "who'd we lose in {cancelled month}? | list subscriber"
  - "what plans are the {status: trialing} accounts trying | list plan"
  - "ids for anything {status: past due} or {or status: expired} | list id"
  - "{status: live} subs count | count"
  - "how many took out {plan} during {started year} | count"
  - "cancellations in {cancelled year}, how many were there | count"
  - "how many customers pay {cycle} | count"
  - "of the {plan} accounts, how many bought {addons} | count"
  - "how many will {auto yes: renew by themselves} in {renews month} | count"
  - "how many both started in {started year} and churned in {cancelled year} | count"
  - "uptake of {addons}, as a number of accounts | count"
  - "upsell candidates: {plan} with more than {users >} active users | list subscriber"
  - "who's paying {mrr >=}/mo or more | list subscriber"
  - "shelfware check - over {seats >} seats but under {users <} ppl using it | list subscriber"
  - "MRR up for renewal from {renews >= day} until {renews <= day} | sum mrr"
  - "how many accounts date back to before {started < year} | count"
  - "renewing in {renews month} and not on {auto no: auto-renew}, who needs a call | list subscriber"
  - "how many {plan} subs have no {addons empty: add-ons} whatsoever | count"
  - "monthly revenue without the {plan !=: enterprise} accounts | sum mrr"
  - "data problem: status says {status: cancelled} but there's no {cancelled empty: churn date}. which ids? | list id"
  - "who on {plan} isn't billed {cycle !=} | list subscriber"
  - "most popular plan | top plan by count"
  - "our {top} whales by MRR | top subscriber by mrr"
  - "which tier contributes the least monthly revenue in total | bottom plan by sum mrr"
  - "who's been subscribed longest and is still {status: active} | bottom subscriber by started"
  - "latest customer to cancel | top subscriber by cancelled"
  - "between {subscriber} and {or subscriber} who bought more seats | top subscriber by seats"
  - "what's MRR across {status: active} subs | sum mrr"
  - "average monthly revenue per account on {plan} | average mrr"
  - "seats sold, all {cycle} payers together | sum seats"
  - "earliest renewal date among {plan} customers | min renews"
  - "how many kinds of plan are in use | distinct plan"
  - "does {subscriber} get {addons} | yesno"
  - "will {subscriber} {auto yes: auto-renew} | yesno"
  - "any {plan} account {status: in arrears} at the moment? | yesno"
  - "what percent of accounts have {status: churned} | share"
  - "typical seat count for each plan, use the mean | each plan by average seats"
  - "project our MRR for next December | cannot"
