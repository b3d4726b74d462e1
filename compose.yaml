# Put DISCORD_TOKEN in .env, then: docker compose up -d
services:
  fitch:
    build: .
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates, so a year of logs cannot fill the disk

volumes:
  data:
