release: sobremesa migrate
web: sobremesa web
worker: sobremesa worker
beat: sobremesa beat
inbound: sobremesa inbound
