services:
  pinwheel:
    build: .
    # Raw, so that Compose expands no $ in a password. PINWHEEL_RAW_ENV has the bot read the quotes and comments.
    env_file:
      - path: .env
        format: raw
    environment:
      PINWHEEL_RAW_ENV: "1"
      # The health check needs these, even if .env leaves them empty.
      HTTP_PORT: "8080"
      HTTP_HOST: 0.0.0.0
    volumes:
      - data:/app/data
    # The bot waits out an outage by itself, and refuses a wrong token or variable before it spends a connect.
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
